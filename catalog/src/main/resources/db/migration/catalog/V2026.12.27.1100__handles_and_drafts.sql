-- A draft is archived too, which is what hides it from instances of format 1. Only those read search_terms.
-- MySQL sets changed_at itself, so that the search index also hears of their edits.
ALTER TABLE product
    MODIFY COLUMN description MEDIUMTEXT NOT NULL,
    ADD COLUMN description_html MEDIUMTEXT,
    ADD COLUMN handle           VARCHAR(255),
    ADD COLUMN draft            BOOLEAN     NOT NULL DEFAULT FALSE,
    ADD COLUMN changed_at       DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
    ADD UNIQUE KEY one_per_handle (handle),
    ADD KEY by_change (changed_at, version);
