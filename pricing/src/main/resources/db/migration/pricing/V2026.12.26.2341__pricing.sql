-- One row, which every edit of a shipping method or a tax rate locks and changes. Copies are checked by edit_id:
-- a version could come round again after a restore.
CREATE TABLE price_rules (
    id      TINYINT NOT NULL PRIMARY KEY,
    version BIGINT  NOT NULL,
    edit_id BIGINT  NOT NULL
);
INSERT INTO price_rules VALUES (1, 0, 0);

CREATE TABLE shipping_method (
    id        BIGINT       NOT NULL PRIMARY KEY,
    name      VARCHAR(100) NOT NULL,
    price     BIGINT       NOT NULL,
    countries JSON,
    bands     JSON         NOT NULL,
    free_from BIGINT
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE tax_rate (
    id           BIGINT        NOT NULL PRIMARY KEY,
    name         VARCHAR(100)  NOT NULL,
    country      VARCHAR(2)    NOT NULL,
    region       VARCHAR(100),
    tax_category VARCHAR(50),
    percent      DECIMAL(7, 4) NOT NULL,
    included     BOOLEAN       NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Rows are never deleted, which is what makes a code permanent. code_key is the code in capitals, which can be longer.
CREATE TABLE coupon (
    code_key              VARCHAR(192) NOT NULL PRIMARY KEY,
    id                    BIGINT       NOT NULL UNIQUE,
    code                  VARCHAR(64)  NOT NULL,
    percent_off           DECIMAL(7, 4),
    amount_off            BIGINT,
    free_shipping         BOOLEAN      NOT NULL,
    skus                  JSON,
    min_subtotal          BIGINT,
    starts_at             DATETIME(3),
    ends_at               DATETIME(3),
    max_uses              INT,
    max_uses_per_customer INT,
    uses                  BIGINT       NOT NULL DEFAULT 0,
    -- Unlike uses, it never goes down.
    ever_used             BIGINT       NOT NULL DEFAULT 0,
    version               BIGINT       NOT NULL DEFAULT 1,
    CONSTRAINT uses_within_limit CHECK (uses >= 0 AND (max_uses IS NULL OR uses <= max_uses))
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- A row changes only while its coupon's row is locked.
CREATE TABLE coupon_use (
    code_key    VARCHAR(192) NOT NULL,
    customer_id BIGINT       NOT NULL,
    uses        BIGINT       NOT NULL,
    PRIMARY KEY (code_key, customer_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
