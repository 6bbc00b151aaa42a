-- Refunds of parts.
INSERT INTO refund (id, payment_id, order_id, amount, currency, reason, status, units, shipping, restocked, by_id,
    idempotency_key, fingerprint, settled_by, created_at)
SELECT r.id, p.payment_id, r.order_id, r.amount, r.currency, 'ORDER_REFUNDED', r.status, r.units, r.shipping, r.restocked,
    r.admin_id, r.idempotency_key, r.fingerprint, r.settled_by, r.created_at
FROM order_refund r LEFT JOIN payment p ON p.paid_order_id = r.order_id;

-- Payments that paid for nothing.
INSERT INTO refund (id, payment_id, order_id, amount, currency, reason, status, created_at)
SELECT id, payment_id, named_order_id, amount, currency, refund_reason, refund_status, received_at
FROM payment WHERE refund_status IS NOT NULL AND paid_order_id IS NULL;

-- Orders that were refunded in one go. The refund had its payment's id, and that of a free order had no row.
INSERT INTO refund (id, payment_id, order_id, amount, currency, reason, status, units, shipping, restocked, by_id, created_at)
SELECT COALESCE(p.id, o.id), p.payment_id, o.id, o.total, o.currency, 'ORDER_REFUNDED', COALESCE(p.refund_status, 'SETTLED'),
    (SELECT JSON_ARRAYAGG(JSON_OBJECT('sku', sku, 'quantity', quantity, 'amount', total)) FROM order_line WHERE order_id = o.id),
    TRUE, o.restocked, o.ended_by, o.ended_at
FROM orders o LEFT JOIN payment p ON p.paid_order_id = o.id
WHERE o.status = 'REFUNDED' AND o.refunded_units IS NULL;

UPDATE orders o SET refunded_amount = total, refunded_shipping = TRUE,
    refunded_units = (SELECT JSON_OBJECTAGG(sku, quantity) FROM order_line WHERE order_id = o.id)
WHERE status = 'REFUNDED' AND refunded_units IS NULL;

UPDATE refund r JOIN refund_delivery d ON d.refund_id = r.id
SET r.failures = d.failures, r.failure = d.failure, r.reference = d.reference;

-- Versions go on from where they were counted to: one event for due, one for settled, and the detours.
UPDATE payment JOIN (
    SELECT r.payment_id, SUM(IF(r.status = 'DUE', 1, 2) + COALESCE(d.detours, 0)) AS events
    FROM refund r LEFT JOIN refund_delivery d ON d.refund_id = r.id
    WHERE r.amount > 0 OR r.units IS NULL GROUP BY r.payment_id) AS counted USING (payment_id)
SET refund_events = counted.events;
