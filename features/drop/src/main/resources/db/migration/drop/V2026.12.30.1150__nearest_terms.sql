-- The fields of an entry that could no longer be had as they were entered, separated by commas.
ALTER TABLE drop_entry ADD COLUMN changed VARCHAR(100) NOT NULL DEFAULT '';

-- One row, which whoever schedules a draw locks before counting them.
CREATE TABLE drop_schedule_lock (
    id TINYINT NOT NULL PRIMARY KEY
);
INSERT INTO drop_schedule_lock VALUES (1);
