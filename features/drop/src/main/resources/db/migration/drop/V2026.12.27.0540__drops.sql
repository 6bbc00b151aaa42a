-- Whoever adds, changes or removes a waiting entry holds its drop's row.
CREATE TABLE product_drop (
    id                      BIGINT       NOT NULL PRIMARY KEY,
    name                    VARCHAR(100) NOT NULL,
    mode                    VARCHAR(16)  NOT NULL,
    skus                    JSON         NOT NULL,
    starts_at               DATETIME(3)  NOT NULL,
    ends_at                 DATETIME(3)  NOT NULL,
    limit_per_customer      INT          NOT NULL,
    pay_within_seconds      INT,
    accounts_created_before DATETIME(3),
    seed                    VARCHAR(64)  NOT NULL,
    -- Once this is set, the seed is public and every new entry is late.
    drawn                   BOOLEAN      NOT NULL DEFAULT FALSE,
    -- False for a draw that may still have waiting entries.
    finished                BOOLEAN      NOT NULL,
    entries                 BIGINT       NOT NULL DEFAULT 0,
    late_entries            BIGINT       NOT NULL DEFAULT 0,
    version                 BIGINT       NOT NULL,
    KEY unfinished (finished)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- person is a hash of the address (Person.java), and place a number that sorts as the rank does (Places.java).
CREATE TABLE drop_entry (
    id          BIGINT      NOT NULL PRIMARY KEY,
    drop_id     BIGINT      NOT NULL,
    customer_id BIGINT      NOT NULL,
    person      VARCHAR(32) NOT NULL,
    place       BIGINT      NOT NULL,
    sku         VARCHAR(64) NOT NULL,
    quantity    INT         NOT NULL,
    terms       JSON,
    state       ENUM ('WAITING', 'WON', 'LAPSED', 'LOST') NOT NULL,
    order_id    BIGINT,
    reason      VARCHAR(64),
    version     BIGINT      NOT NULL,
    UNIQUE KEY one_per_person (drop_id, person),
    UNIQUE KEY one_per_place (drop_id, place),
    KEY waiting_list (drop_id, state, sku, place, quantity)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The lines of orders that were placed in a drop. One has lapsed if its order was cancelled or closed.
CREATE TABLE drop_line (
    order_id BIGINT      NOT NULL,
    sku      VARCHAR(64) NOT NULL,
    drop_id  BIGINT      NOT NULL,
    person   VARCHAR(32) NOT NULL,
    units    INT         NOT NULL,
    entry_id BIGINT,
    lapsed   BOOLEAN     NOT NULL DEFAULT FALSE,
    PRIMARY KEY (order_id, sku),
    KEY by_drop (drop_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The units of a person's lines that have not lapsed. The row is the guard of the limit.
CREATE TABLE drop_allowance (
    drop_id BIGINT      NOT NULL,
    person  VARCHAR(32) NOT NULL,
    used    BIGINT      NOT NULL,
    PRIMARY KEY (drop_id, person)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- One row: who places the winners' orders, and until when.
CREATE TABLE drop_lease (
    id         TINYINT     NOT NULL PRIMARY KEY,
    owner      VARCHAR(36) NOT NULL,
    expires_at DATETIME(3) NOT NULL
);
INSERT INTO drop_lease VALUES (1, '', '2000-01-01');
