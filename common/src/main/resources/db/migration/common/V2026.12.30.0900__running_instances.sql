-- A running instance keeps renewing its row, so that no later start takes its node.
ALTER TABLE instance_start RENAME COLUMN started_at TO seen_at;
