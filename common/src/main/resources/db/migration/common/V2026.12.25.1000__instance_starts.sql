-- Each start takes the next number, which becomes the node part of the ids that it makes.
CREATE TABLE instance_start (
    number     BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    started_at DATETIME(3) NOT NULL
);
