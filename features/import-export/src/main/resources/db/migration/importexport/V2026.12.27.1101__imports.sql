CREATE TABLE catalog_import (
    id             BIGINT      NOT NULL PRIMARY KEY,
    status         VARCHAR(16) NOT NULL,
    -- The unique key lets only one run at a time.
    running        BOOLEAN GENERATED ALWAYS AS (IF(status = 'RUNNING', TRUE, NULL)) STORED UNIQUE,
    dry_run        BOOLEAN     NOT NULL,
    sets_stock     BOOLEAN     NOT NULL,
    started_by     BIGINT      NOT NULL,
    created_at     DATETIME(3) NOT NULL,
    -- How many of the file's products have been dealt with, of how many. It commits with them.
    done           INT         NOT NULL DEFAULT 0,
    total          INT         NOT NULL DEFAULT 0,
    row_count      INT         NOT NULL DEFAULT 0,
    products       INT         NOT NULL DEFAULT 0,
    variants       INT         NOT NULL DEFAULT 0,
    errors         INT         NOT NULL DEFAULT 0,
    warnings       INT         NOT NULL DEFAULT 0,
    problems       JSON
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The uploaded file, until its import has ended, so that any instance can carry on with it.
CREATE TABLE catalog_import_part (
    import_id BIGINT     NOT NULL,
    number    INT        NOT NULL,
    bytes     MEDIUMBLOB NOT NULL,
    PRIMARY KEY (import_id, number)
);
