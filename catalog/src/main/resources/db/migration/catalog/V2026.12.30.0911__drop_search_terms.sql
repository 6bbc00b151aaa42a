ALTER TABLE product DROP KEY by_terms, DROP COLUMN search_terms;
