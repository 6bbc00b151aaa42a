-- The upload itself is not kept, since it can say where it was taken.
CREATE TABLE image (
    id          BIGINT      NOT NULL PRIMARY KEY,
    upload_hash BINARY(32)  NOT NULL UNIQUE,
    type        VARCHAR(16) NOT NULL,
    width       INT         NOT NULL,
    height      INT         NOT NULL
);

-- size is the longest that a side may be.
CREATE TABLE image_size (
    image_id BIGINT     NOT NULL,
    size     INT        NOT NULL,
    bytes    MEDIUMBLOB NOT NULL,
    PRIMARY KEY (image_id, size)
);
