-- One row, which whoever opens a store locks before counting them.
CREATE TABLE store_lock (
    id TINYINT NOT NULL PRIMARY KEY
);
INSERT INTO store_lock VALUES (1);
