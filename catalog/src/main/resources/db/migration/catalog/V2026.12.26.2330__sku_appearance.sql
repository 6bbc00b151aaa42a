-- appearance is the SKU without invisible characters, outer spaces or runs of spaces, as in Appearance.java.
ALTER TABLE variant
    ADD COLUMN appearance VARCHAR(64) GENERATED ALWAYS AS (TRIM(REGEXP_REPLACE(
        REGEXP_REPLACE(sku, CONCAT(
            '[\\x{AD}\\x{34F}\\x{61C}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}',
            '\\x{200B}-\\x{200F}\\x{202A}-\\x{202E}\\x{2060}-\\x{206F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FEFF}',
            '\\x{FFA0}\\x{FFF0}-\\x{FFFB}\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]'), ''),
        '[ \\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}\\x{2800}\\x{3000}]+', ' '))) STORED,
    ADD COLUMN lookalike_number INT NOT NULL DEFAULT 0;

-- Lookalikes that are stored already get numbers from 1. A new SKU always gets 0, so it collides with the first.
UPDATE variant
JOIN (SELECT sku, ROW_NUMBER() OVER (PARTITION BY appearance ORDER BY product_id, position, sku) - 1 AS number
      FROM variant) AS numbered USING (sku)
SET lookalike_number = numbered.number
WHERE numbered.number > 0;

ALTER TABLE variant ADD UNIQUE KEY one_per_appearance (appearance, lookalike_number);
