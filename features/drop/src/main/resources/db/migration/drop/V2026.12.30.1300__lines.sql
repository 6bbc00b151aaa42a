-- A drop with a beacon_round has no seed until that round is out. Once it is closed, every new entry is late.
-- It is drawn once the seed is public and every entry has its place.
ALTER TABLE product_drop
    MODIFY COLUMN seed VARCHAR(64),
    ADD COLUMN beacon_round    BIGINT,
    ADD COLUMN closed          BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN entries_hash    VARCHAR(64),
    ADD COLUMN turn_seconds    INT     NOT NULL DEFAULT 300,
    ADD COLUMN serving         BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN invited_only    BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN invitation_list BIGINT,
    ADD COLUMN invitations     INT     NOT NULL DEFAULT 0,
    ADD KEY by_start (starts_at);
UPDATE product_drop SET closed = drawn;

-- An entry in a line has an empty sku. Whoever changes one that has its turn holds the entry's own row.
ALTER TABLE drop_entry
    MODIFY COLUMN place BIGINT,
    MODIFY COLUMN state ENUM ('WAITING', 'WON', 'LAPSED', 'LOST', 'TURN') NOT NULL,
    ADD COLUMN turn_ends_at DATETIME(3);

-- A new list is written beside the old one, and its drop then names it.
CREATE TABLE drop_invitation (
    list_id BIGINT      NOT NULL,
    person  VARCHAR(32) NOT NULL,
    PRIMARY KEY (list_id, person)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE drop_reminder (
    drop_id     BIGINT  NOT NULL,
    customer_id BIGINT  NOT NULL,
    sent        BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (drop_id, customer_id),
    KEY unsent (drop_id, sent),
    KEY by_customer (customer_id)
);

-- One row each: who ranks entries, and who gives turns.
CREATE TABLE drop_ranking_lease LIKE drop_lease;
INSERT INTO drop_ranking_lease VALUES (1, '', '2000-01-01');
CREATE TABLE drop_turn_lease LIKE drop_lease;
INSERT INTO drop_turn_lease VALUES (1, '', '2000-01-01');
