ALTER TABLE shipping_method ADD COLUMN version BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tax_rate ADD COLUMN version BIGINT NOT NULL DEFAULT 1;

-- One row: the currency that all stored amounts are in.
CREATE TABLE shop_currency (
    id       TINYINT    NOT NULL PRIMARY KEY,
    currency VARCHAR(3) NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Uses are counted for a person, who may have several accounts.
ALTER TABLE coupon_use RENAME COLUMN customer_id TO person_id;
