-- One row. Whoever changes a page holds it.
CREATE TABLE shop_profile (
    id            TINYINT NOT NULL PRIMARY KEY,
    brand         JSON    NOT NULL,
    version       BIGINT  NOT NULL,
    terms_version BIGINT
);
INSERT INTO shop_profile VALUES (1, '{}', 1, NULL);

-- Earlier versions stay, since orders name those of the terms.
CREATE TABLE shop_page (
    handle     VARCHAR(64)  NOT NULL,
    version    BIGINT       NOT NULL,
    is_current BOOLEAN      NOT NULL,
    title      VARCHAR(200) NOT NULL,
    html       MEDIUMTEXT   NOT NULL,
    PRIMARY KEY (handle, version),
    KEY current_pages (is_current)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
