-- One row, which tells this shop's objects from those of another on the same Stripe account.
CREATE TABLE stripe_shop (
    id      TINYINT     NOT NULL PRIMARY KEY,
    shop_id VARCHAR(32) NOT NULL
);

-- An order's one Checkout Session. session_id is NULL until Stripe has answered with it.
CREATE TABLE stripe_session (
    order_id   BIGINT       NOT NULL PRIMARY KEY,
    -- Part of the idempotency key. It goes up once a key can no longer give an open session.
    attempt    INT          NOT NULL DEFAULT 0,
    -- Stripe was asked to create it between these times.
    started_at DATETIME(3)  NOT NULL,
    tried_at   DATETIME(3)  NOT NULL,
    session_id VARCHAR(255) UNIQUE,
    url        TEXT,
    -- Paid and recorded, or expired.
    finished   BOOLEAN      NOT NULL DEFAULT FALSE,
    -- When a waiting buyer may next have Stripe asked. NULL while such a call is owed.
    askable_at DATETIME(3)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The payments that came through Stripe, and so are refunded through it.
CREATE TABLE stripe_payment (
    payment_intent VARCHAR(255) NOT NULL PRIMARY KEY
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Stripe repeats a 500 for its key, so each one gives the refund a new key. Most refunds have no row.
CREATE TABLE stripe_refund_key (
    refund_id     BIGINT NOT NULL PRIMARY KEY,
    server_errors INT    NOT NULL
);
