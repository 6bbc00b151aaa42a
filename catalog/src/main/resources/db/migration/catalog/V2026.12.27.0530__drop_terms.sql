-- The last drop that named this SKU, as a DropTerms. Once that has ended, it means nothing.
ALTER TABLE variant ADD COLUMN drop_terms JSON;
