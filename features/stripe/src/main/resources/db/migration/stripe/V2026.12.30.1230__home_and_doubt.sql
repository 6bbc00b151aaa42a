-- The storefront and the database that shop_id belongs to (ShopMark.java). The first start sets it.
ALTER TABLE stripe_shop ADD COLUMN home VARCHAR(2100);

-- The shop_id that made it. NULL stands for that of stripe_shop.
ALTER TABLE stripe_session ADD COLUMN shop_id VARCHAR(32);
ALTER TABLE stripe_payment ADD COLUMN shop_id VARCHAR(32);

ALTER TABLE stripe_refund_key ADD COLUMN last_error_at DATETIME(3);
