-- The demo's account on each member of compose.replicated.yaml. Unlogged, or the members would differ before they join.
SET sql_log_bin = 0;
CREATE DATABASE IF NOT EXISTS hotcart CHARACTER SET utf8mb4;
CREATE USER IF NOT EXISTS hotcart IDENTIFIED BY 'hotcart';
GRANT ALL ON *.* TO hotcart;
ALTER USER root@localhost ACCOUNT LOCK;
