-- The parts of the demo's data that this database has received. Empty without the demo profile.
CREATE TABLE demo_data (
    name VARCHAR(64) NOT NULL PRIMARY KEY
);
