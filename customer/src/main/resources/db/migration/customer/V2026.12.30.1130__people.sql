-- person_id is the same for all accounts of one mailbox (Mailbox.java), and outlasts an erasure, which so resets no limit.
-- NULL stands for the account's own id.
ALTER TABLE customer
    ADD COLUMN person_id BIGINT,
    ADD COLUMN was_staff BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE customer SET was_staff = TRUE WHERE role IS NOT NULL;

-- One row: the account that has been given the admin's first password.
CREATE TABLE customer_admin (
    id          TINYINT NOT NULL PRIMARY KEY,
    customer_id BIGINT  NOT NULL,
    in_demo     BOOLEAN NOT NULL
);

-- Erasure now reaches more modules, so it is repeated for those who were erased before.
INSERT INTO outbox_call (id, queue, payload, created_at, due_at)
SELECT id, 'account-follow-ups', JSON_OBJECT('customerId', CAST(id AS CHAR), 'byId', CAST(id AS CHAR)), created_at, created_at
FROM customer WHERE erased;
