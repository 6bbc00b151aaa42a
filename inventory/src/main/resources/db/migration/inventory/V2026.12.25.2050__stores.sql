CREATE TABLE store (
    id   BIGINT       NOT NULL PRIMARY KEY,
    name VARCHAR(200) NOT NULL,
    lat  DOUBLE       NOT NULL,
    lon  DOUBLE       NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
