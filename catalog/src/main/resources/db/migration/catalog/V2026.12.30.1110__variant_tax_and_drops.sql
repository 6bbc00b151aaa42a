-- A variant's tax category overrides its product's.
ALTER TABLE variant
    ADD COLUMN tax_category VARCHAR(50),
    ADD COLUMN taxable      BOOLEAN NOT NULL DEFAULT TRUE;

ALTER TABLE category ADD COLUMN version BIGINT NOT NULL DEFAULT 1;

-- drop_terms becomes a list, as drops of one SKU can follow each other.
UPDATE variant SET drop_terms = JSON_ARRAY(drop_terms) WHERE JSON_TYPE(drop_terms) = 'OBJECT';
