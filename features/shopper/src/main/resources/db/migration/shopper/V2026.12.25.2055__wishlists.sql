CREATE TABLE wishlist (
    customer_id BIGINT NOT NULL PRIMARY KEY,
    share_code  VARCHAR(32),
    version     BIGINT NOT NULL,
    UNIQUE KEY one_per_code (share_code)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE wish (
    customer_id BIGINT NOT NULL,
    product_id  BIGINT NOT NULL,
    PRIMARY KEY (customer_id, product_id),
    FOREIGN KEY (customer_id) REFERENCES wishlist (customer_id)
);

-- Kept beside the wishes, so that a popular product's count costs no more to read than any other's.
CREATE TABLE wish_count (
    product_id BIGINT NOT NULL PRIMARY KEY,
    wishes     BIGINT NOT NULL
);
