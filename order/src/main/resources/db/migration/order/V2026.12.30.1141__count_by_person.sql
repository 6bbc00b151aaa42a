-- The counts of a person's accounts add up. A person's id is negative, so the rows that this adds are not met again.
INSERT INTO sale_allowance (sale_id, person_id, used)
SELECT a.sale_id, c.person_id, SUM(a.used) FROM sale_allowance a JOIN customer c ON c.id = a.person_id
WHERE c.person_id IS NOT NULL GROUP BY a.sale_id, c.person_id;
DELETE a FROM sale_allowance a JOIN customer c ON c.id = a.person_id WHERE c.person_id IS NOT NULL;

INSERT INTO coupon_use (code_key, person_id, uses)
SELECT u.code_key, c.person_id, SUM(u.uses) FROM coupon_use u JOIN customer c ON c.id = u.person_id
WHERE c.person_id IS NOT NULL GROUP BY u.code_key, c.person_id;
DELETE u FROM coupon_use u JOIN customer c ON c.id = u.person_id WHERE c.person_id IS NOT NULL;

-- Where that passes a limit, the limit has in effect been lowered, which the audit knows by the version.
UPDATE coupon c SET version = version + 1
WHERE EXISTS (SELECT 1 FROM coupon_use u WHERE u.code_key = c.code_key AND u.uses > c.max_uses_per_customer);

-- The latest order tells which currency the shop's prices are in.
INSERT INTO shop_currency SELECT 1, currency FROM orders ORDER BY id DESC LIMIT 1;
