-- A unique key on orders costs every order an index entry, even where it is NULL. These hold only the rows that need one.
-- It is safe to run again after an interruption.
CREATE TABLE IF NOT EXISTS ordered_cart (
    revision VARCHAR(36) NOT NULL PRIMARY KEY,
    order_id BIGINT      NOT NULL
) COLLATE utf8mb4_0900_bin;

CREATE TABLE IF NOT EXISTS shipment_number (
    day      DATE   NOT NULL,
    sequence BIGINT NOT NULL,
    PRIMARY KEY (day, sequence)
);

INSERT IGNORE INTO ordered_cart SELECT cart_revision, id FROM orders WHERE cart_revision IS NOT NULL;
INSERT IGNORE INTO shipment_number SELECT shipment_day, shipment_sequence FROM orders WHERE shipment_day IS NOT NULL;
