-- A board is a day (2026-12-25), an ISO week (2026-W52) or 'all'. Its version counts the changes to its totals.
CREATE TABLE best_seller_board (
    board   VARCHAR(10) NOT NULL PRIMARY KEY,
    version BIGINT      NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- version numbers the row's last change within its board. A row stays at zero units, so that copies learn of it.
CREATE TABLE best_seller_total (
    board   VARCHAR(10) NOT NULL,
    sku     VARCHAR(64) NOT NULL,
    units   BIGINT      NOT NULL,
    version BIGINT      NOT NULL,
    PRIMARY KEY (board, sku),
    KEY by_version (board, version),
    KEY by_rank (board, units DESC, sku)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
