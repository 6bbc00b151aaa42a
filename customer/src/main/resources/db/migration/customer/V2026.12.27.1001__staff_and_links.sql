-- A role counts only once its invitation has been accepted. An erased account keeps its row, for its orders.
ALTER TABLE customer
    ADD COLUMN email_verified BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN role           VARCHAR(16),
    ADD COLUMN role_accepted  BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN blocked        BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN erased         BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN version        BIGINT  NOT NULL DEFAULT 1,
    ADD KEY by_role (role);

-- The id is the SHA-256 of the token in a mail's link.
CREATE TABLE customer_link (
    id            VARCHAR(64) NOT NULL PRIMARY KEY,
    customer_id   BIGINT      NOT NULL,
    sets_password BOOLEAN     NOT NULL,
    expires_at    DATETIME(3) NOT NULL,
    KEY by_customer (customer_id),
    KEY by_expiry (expires_at)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- A revoked key stays, so that its name still says who did something.
CREATE TABLE customer_api_key (
    id         BIGINT       NOT NULL PRIMARY KEY,
    token_hash VARCHAR(64)  NOT NULL UNIQUE,
    name       VARCHAR(100) NOT NULL,
    role       VARCHAR(16)  NOT NULL,
    created_at DATETIME(3)  NOT NULL,
    revoked    BOOLEAN      NOT NULL DEFAULT FALSE
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
