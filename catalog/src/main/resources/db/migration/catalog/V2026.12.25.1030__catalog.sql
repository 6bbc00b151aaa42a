CREATE TABLE category (
    id        BIGINT       NOT NULL PRIMARY KEY,
    name      VARCHAR(100) NOT NULL,
    parent_id BIGINT,
    FOREIGN KEY (parent_id) REFERENCES category (id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- One row: the version of the whole tree.
CREATE TABLE category_tree (
    id      TINYINT NOT NULL PRIMARY KEY,
    version BIGINT  NOT NULL
);
INSERT INTO category_tree VALUES (1, 1);

CREATE TABLE product (
    id           BIGINT       NOT NULL PRIMARY KEY,
    name         VARCHAR(200) NOT NULL,
    description  TEXT         NOT NULL,
    category_id  BIGINT,
    images       JSON         NOT NULL,
    search_terms MEDIUMTEXT CHARSET ascii NOT NULL,
    archived     BOOLEAN      NOT NULL,
    version      BIGINT       NOT NULL,
    FULLTEXT KEY by_terms (search_terms),
    FOREIGN KEY (category_id) REFERENCES category (id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Rows are never deleted, which is what makes a SKU permanent.
CREATE TABLE variant (
    sku        VARCHAR(64) NOT NULL PRIMARY KEY,
    product_id BIGINT      NOT NULL,
    position   INT         NOT NULL,
    price      BIGINT      NOT NULL,
    options    JSON        NOT NULL,
    retired    BOOLEAN     NOT NULL,
    KEY by_product (product_id),
    FOREIGN KEY (product_id) REFERENCES product (id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE sale (
    id                 BIGINT      NOT NULL PRIMARY KEY,
    sku                VARCHAR(64) NOT NULL,
    price              BIGINT      NOT NULL,
    starts_at          DATETIME(3) NOT NULL,
    ends_at            DATETIME(3) NOT NULL,
    limit_per_customer INT,
    hold_back          BOOLEAN     NOT NULL,
    KEY by_sku (sku, ends_at),
    FOREIGN KEY (sku) REFERENCES variant (sku)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
