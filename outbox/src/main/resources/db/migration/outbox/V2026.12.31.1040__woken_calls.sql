-- More work came while the call was being made, so it is made once more.
ALTER TABLE outbox_call ADD COLUMN woken BOOLEAN NOT NULL DEFAULT FALSE;
