SET FOREIGN_KEY_CHECKS = 0;

CREATE TABLE `best_seller_board` (
  `board` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`board`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('2026-12-30', '10');
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('2026-W53', '10');
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('all', '10');

CREATE TABLE `best_seller_total` (
  `board` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `units` bigint NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`board`,`sku`),
  KEY `by_version` (`board`,`version`),
  KEY `by_rank` (`board`,`units` DESC,`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'SHARD', '0', '10');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'TEE-TEAL-XL', '2', '3');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-30', 'VASE', '3', '8');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'SHARD', '0', '10');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'TEE-TEAL-XL', '2', '3');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W53', 'VASE', '3', '8');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'SHARD', '0', '10');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'TEE-TEAL-XL', '2', '3');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'VASE', '3', '8');

CREATE TABLE `catalog_import` (
  `id` bigint NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `running` tinyint(1) GENERATED ALWAYS AS (if((`status` = _utf8mb4'RUNNING'),true,NULL)) STORED,
  `dry_run` tinyint(1) NOT NULL,
  `sets_stock` tinyint(1) NOT NULL,
  `started_by` bigint NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `done` int NOT NULL DEFAULT '0',
  `total` int NOT NULL DEFAULT '0',
  `row_count` int NOT NULL DEFAULT '0',
  `products` int NOT NULL DEFAULT '0',
  `variants` int NOT NULL DEFAULT '0',
  `errors` int NOT NULL DEFAULT '0',
  `warnings` int NOT NULL DEFAULT '0',
  `problems` json DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `running` (`running`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `catalog_import_part` (
  `import_id` bigint NOT NULL,
  `number` int NOT NULL,
  `bytes` mediumblob NOT NULL,
  PRIMARY KEY (`import_id`,`number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

CREATE TABLE `category` (
  `id` bigint NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `parent_id` bigint DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `parent_id` (`parent_id`),
  CONSTRAINT `category_ibfk_1` FOREIGN KEY (`parent_id`) REFERENCES `category` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `category` (`id`, `name`, `parent_id`) VALUES ('263848008557268992', 'Home', NULL);

CREATE TABLE `category_tree` (
  `id` tinyint NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `category_tree` (`id`, `version`) VALUES ('1', '2');

CREATE TABLE `coupon` (
  `code_key` varchar(192) COLLATE utf8mb4_0900_bin NOT NULL,
  `id` bigint NOT NULL,
  `code` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `percent_off` decimal(7,4) DEFAULT NULL,
  `amount_off` bigint DEFAULT NULL,
  `free_shipping` tinyint(1) NOT NULL,
  `skus` json DEFAULT NULL,
  `min_subtotal` bigint DEFAULT NULL,
  `starts_at` datetime(3) DEFAULT NULL,
  `ends_at` datetime(3) DEFAULT NULL,
  `max_uses` int DEFAULT NULL,
  `max_uses_per_customer` int DEFAULT NULL,
  `uses` bigint NOT NULL DEFAULT '0',
  `ever_used` bigint NOT NULL DEFAULT '0',
  `version` bigint NOT NULL DEFAULT '1',
  PRIMARY KEY (`code_key`),
  UNIQUE KEY `id` (`id`),
  CONSTRAINT `uses_within_limit` CHECK (((`uses` >= 0) and ((`max_uses` is null) or (`uses` <= `max_uses`))))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `coupon` (`code_key`, `id`, `code`, `percent_off`, `amount_off`, `free_shipping`, `skus`, `min_subtotal`, `starts_at`, `ends_at`, `max_uses`, `max_uses_per_customer`, `uses`, `ever_used`, `version`) VALUES ('ONCE', '263848026022350848', 'ONCE', '10.0000', NULL, '0', NULL, NULL, NULL, NULL, NULL, '1', '1', '1', '1');

CREATE TABLE `coupon_use` (
  `code_key` varchar(192) COLLATE utf8mb4_0900_bin NOT NULL,
  `customer_id` bigint NOT NULL,
  `uses` bigint NOT NULL,
  PRIMARY KEY (`code_key`,`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `coupon_use` (`code_key`, `customer_id`, `uses`) VALUES ('ONCE', '263848024285908992', '1');

CREATE TABLE `customer` (
  `id` bigint NOT NULL,
  `email` varchar(254) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `password_hash` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  `email_verified` tinyint(1) NOT NULL DEFAULT '0',
  `role` varchar(16) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `role_accepted` tinyint(1) NOT NULL DEFAULT '0',
  `blocked` tinyint(1) NOT NULL DEFAULT '0',
  `erased` tinyint(1) NOT NULL DEFAULT '0',
  `version` bigint NOT NULL DEFAULT '1',
  PRIMARY KEY (`id`),
  UNIQUE KEY `email` (`email`),
  KEY `by_role` (`role`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`, `email_verified`, `role`, `role_accepted`, `blocked`, `erased`, `version`) VALUES ('263847973987815424', 'admin@example.com', 'Admin', '{bcrypt}$2a$10$bvmw51iMZMrkpjUWwIMVZuvYD/Fce7Par9RoUIqZt7g27egz7F9Le', '2026-12-30 01:57:39.057', '0', NULL, '0', '0', '0', '2');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`, `email_verified`, `role`, `role_accepted`, `blocked`, `erased`, `version`) VALUES ('263848005038247936', 'ada@example.com', 'ada', '{bcrypt}$2a$10$nVDbZRAAwE3NKFFi1i2a.eiRqlq52b9NwO5u7kAnI3sJ1H7Ry7Hm.', '2026-12-30 01:57:46.460', '0', NULL, '0', '0', '0', '1');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`, `email_verified`, `role`, `role_accepted`, `blocked`, `erased`, `version`) VALUES ('263848007324143616', 'bob@example.com', 'bob', '{bcrypt}$2a$10$QdEhh7KfaLYc1JmTGDj9pOMCu1E0WN9u.vzzeMcFyaU6CebqMnFEq', '2026-12-30 01:57:47.005', '0', NULL, '0', '0', '0', '1');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`, `email_verified`, `role`, `role_accepted`, `blocked`, `erased`, `version`) VALUES ('263848024285908992', 'cy@example.com', 'cy', '{bcrypt}$2a$10$KftVlR5i1l.e5TQH/78sPu2pf//eOK4BYkL0kYubg9be2J0fOp84C', '2026-12-30 01:57:51.049', '0', NULL, '0', '0', '0', '1');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`, `email_verified`, `role`, `role_accepted`, `blocked`, `erased`, `version`) VALUES ('263848038747869184', 'di@example.com', 'di', '{bcrypt}$2a$10$EVGrhm9F//BpfuOTLfYQwOrfiDSpTzPOHyIy2mC1H7mE7THH8z0vS', '2026-12-30 01:57:54.497', '0', NULL, '0', '0', '0', '1');

CREATE TABLE `customer_api_key` (
  `id` bigint NOT NULL,
  `token_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `role` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `revoked` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  UNIQUE KEY `token_hash` (`token_hash`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `customer_link` (
  `id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `customer_id` bigint NOT NULL,
  `sets_password` tinyint(1) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_customer` (`customer_id`),
  KEY `by_expiry` (`expires_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('32f2e48298ce57429c211bbdce0c71e89b45d968f91378c246469edb6239b12c', '263848005038247936', '0', '2027-01-02 01:57:53.008');
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('9eef2f3bad52bbf17b8f7a3644c285e177e583d959f713ecce60f00ab48e5963', '263848007324143616', '0', '2027-01-02 01:57:55.014');
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('d036c8d5e4d5fe4824ac305169e000cb0b07fb1fcd5ed561b00a0b1bf725eca3', '263848005038247936', '0', '2027-01-02 01:57:46.712');
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('d5674744c75e3260b0f473aee1b95b71982b01b434bb54bdc375d00fb9f248a9', '263848005038247936', '0', '2027-01-02 01:57:48.990');
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('e73600d56992a22ecbdeff6fb72b38106747b6a026f389d94597453150ddfc2b', '263848007324143616', '0', '2027-01-02 01:57:50.997');
INSERT INTO `customer_link` (`id`, `customer_id`, `sets_password`, `expires_at`) VALUES ('e98c3c8935ae89727ba3430688d3b699e2eddabe2ec0cc1579c53d5f056fa4b0', '263848005038247936', '0', '2027-01-02 01:57:46.988');

CREATE TABLE `customer_session` (
  `id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `customer_id` bigint NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  `ended` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  KEY `by_expiry` (`expires_at`),
  KEY `customer_id` (`customer_id`),
  CONSTRAINT `customer_session_ibfk_1` FOREIGN KEY (`customer_id`) REFERENCES `customer` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('04693a543922a4f8b7965819b6179c653fdf33ec63ebf434618612ed03a218c4', '263848007324143616', '2027-01-06 01:57:50.521', '1');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('24c8c3765be02eb3cec8771d2f1791c5187db11aacd3273fff44a1cd2a13ebaa', '263848038747869184', '2027-01-06 01:57:54.667', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('50562914a38b41aab8b00eeefd60cabc154dd89cf7e58d48b1843d2f5e8ce067', '263847973987815424', '2027-01-06 01:57:45.926', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('905e6ac0ff7a48c1d051649e65cf1e1a1c3f5cfadcbca4fb6992d7b65d384bc8', '263848024285908992', '2027-01-06 01:57:51.232', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('b348bf89264dc447af057232cd9dba1f9bc57d4555d00aa6522eb727b1cabf94', '263848007324143616', '2027-01-06 01:57:47.263', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('f0e743c13c6f3bd59a8dd6f55e87ea8f3613ff3fadf749004d828847f5a093c8', '263848005038247936', '2027-01-06 01:57:46.759', '0');

CREATE TABLE `demo_data` (
  `name` varchar(64) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

CREATE TABLE `drop_allowance` (
  `drop_id` bigint NOT NULL,
  `person` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `used` bigint NOT NULL,
  PRIMARY KEY (`drop_id`,`person`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `drop_allowance` (`drop_id`, `person`, `used`) VALUES ('263848029033861120', 'ff0138df731c5636d687ddaa878268dc', '1');

CREATE TABLE `drop_entry` (
  `id` bigint NOT NULL,
  `drop_id` bigint NOT NULL,
  `customer_id` bigint NOT NULL,
  `person` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `place` bigint NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `quantity` int NOT NULL,
  `terms` json DEFAULT NULL,
  `state` enum('WAITING','WON','LAPSED','LOST') COLLATE utf8mb4_0900_bin NOT NULL,
  `order_id` bigint DEFAULT NULL,
  `reason` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_person` (`drop_id`,`person`),
  UNIQUE KEY `one_per_place` (`drop_id`,`place`),
  KEY `waiting_list` (`drop_id`,`state`,`sku`,`place`,`quantity`),
  KEY `by_customer` (`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `drop_entry` (`id`, `drop_id`, `customer_id`, `person`, `place`, `sku`, `quantity`, `terms`, `state`, `order_id`, `reason`, `version`) VALUES ('263848029671395328', '263848029033861120', '263848024285908992', 'ff0138df731c5636d687ddaa878268dc', '3587014689660975276', 'SHOE', '1', NULL, 'WON', '263848037518938112', NULL, '2');
INSERT INTO `drop_entry` (`id`, `drop_id`, `customer_id`, `person`, `place`, `sku`, `quantity`, `terms`, `state`, `order_id`, `reason`, `version`) VALUES ('263848039553175552', '263848029033861120', '263848038747869184', '32d25f26dfa4f43b1debe6c008d6de44', '4611686018427387905', 'SHOE', '1', NULL, 'WAITING', NULL, NULL, '1');

CREATE TABLE `drop_lease` (
  `id` tinyint NOT NULL,
  `owner` varchar(36) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `drop_lease` (`id`, `owner`, `expires_at`) VALUES ('1', '34f1addb-9cba-4d99-999a-ed6c14227239', '2026-12-30 01:58:04.343');

CREATE TABLE `drop_line` (
  `order_id` bigint NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `drop_id` bigint NOT NULL,
  `person` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `units` int NOT NULL,
  `entry_id` bigint DEFAULT NULL,
  `lapsed` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`order_id`,`sku`),
  KEY `by_drop` (`drop_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `drop_line` (`order_id`, `sku`, `drop_id`, `person`, `units`, `entry_id`, `lapsed`) VALUES ('263848037518938112', 'SHOE', '263848029033861120', 'ff0138df731c5636d687ddaa878268dc', '1', '263848029671395328', '0');

CREATE TABLE `flyway_schema_history` (
  `installed_rank` int NOT NULL,
  `version` varchar(50) DEFAULT NULL,
  `description` varchar(200) NOT NULL,
  `type` varchar(20) NOT NULL,
  `script` varchar(1000) NOT NULL,
  `checksum` int DEFAULT NULL,
  `installed_by` varchar(100) NOT NULL,
  `installed_on` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
  `execution_time` int NOT NULL,
  `success` tinyint(1) NOT NULL,
  PRIMARY KEY (`installed_rank`),
  KEY `flyway_schema_history_s_idx` (`success`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('1', '2026.12.25.1000', 'instance starts', 'SQL', 'common/V2026.12.25.1000__instance_starts.sql', '233506399', 'hotcart', '2026-12-30 01:57:31', '15', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('2', '2026.12.25.1010', 'outbox', 'SQL', 'outbox/V2026.12.25.1010__outbox.sql', '1746136070', 'hotcart', '2026-12-30 01:57:31', '42', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('3', '2026.12.25.1020', 'customers', 'SQL', 'customer/V2026.12.25.1020__customers.sql', '2088601597', 'hotcart', '2026-12-30 01:57:31', '29', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('4', '2026.12.25.1030', 'catalog', 'SQL', 'catalog/V2026.12.25.1030__catalog.sql', '-2007238184', 'hotcart', '2026-12-30 01:57:31', '102', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('5', '2026.12.25.1040', 'stock', 'SQL', 'inventory/V2026.12.25.1040__stock.sql', '-473603429', 'hotcart', '2026-12-30 01:57:32', '34', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('6', '2026.12.25.1050', 'orders', 'SQL', 'order/V2026.12.25.1050__orders.sql', '-1217665169', 'hotcart', '2026-12-30 01:57:32', '70', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('7', '2026.12.25.1057', 'best sellers', 'SQL', 'analytics/V2026.12.25.1057__best_sellers.sql', '-545810973', 'hotcart', '2026-12-30 01:57:32', '19', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('8', '2026.12.25.1100', 'demo data', 'SQL', 'app/V2026.12.25.1100__demo_data.sql', '353768820', 'hotcart', '2026-12-30 01:57:32', '10', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('9', '2026.12.25.2050', 'stores', 'SQL', 'inventory/V2026.12.25.2050__stores.sql', '-2206131', 'hotcart', '2026-12-30 01:57:32', '10', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('10', '2026.12.25.2055', 'wishlists', 'SQL', 'shopper/V2026.12.25.2055__wishlists.sql', '-1238780448', 'hotcart', '2026-12-30 01:57:32', '29', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('11', '2026.12.26.2330', 'sku appearance', 'SQL', 'catalog/V2026.12.26.2330__sku_appearance.sql', '1429609728', 'hotcart', '2026-12-30 01:57:32', '47', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('12', '2026.12.26.2331', 'line options', 'SQL', 'order/V2026.12.26.2331__line_options.sql', '-1702655882', 'hotcart', '2026-12-30 01:57:32', '12', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('13', '2026.12.26.2332', 'orders by status', 'SQL', 'order/V2026.12.26.2332__orders_by_status.sql', '1030469747', 'hotcart', '2026-12-30 01:57:32', '14', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('14', '2026.12.26.2340', 'tax category and weight', 'SQL', 'catalog/V2026.12.26.2340__tax_category_and_weight.sql', '1028947349', 'hotcart', '2026-12-30 01:57:32', '112', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('15', '2026.12.26.2341', 'pricing', 'SQL', 'pricing/V2026.12.26.2341__pricing.sql', '1635120057', 'hotcart', '2026-12-30 01:57:32', '44', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('16', '2026.12.27.0020', 'quotes and refunds', 'SQL', 'order/V2026.12.27.0020__quotes_and_refunds.sql', '-1137475817', 'hotcart', '2026-12-30 01:57:32', '52', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('17', '2026.12.27.0530', 'drop terms', 'SQL', 'catalog/V2026.12.27.0530__drop_terms.sql', '755013575', 'hotcart', '2026-12-30 01:57:32', '17', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('18', '2026.12.27.0540', 'drops', 'SQL', 'drop/V2026.12.27.0540__drops.sql', '-558420353', 'hotcart', '2026-12-30 01:57:32', '50', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('19', '2026.12.27.1000', 'owed calls', 'SQL', 'outbox/V2026.12.27.1000__owed_calls.sql', '1353472571', 'hotcart', '2026-12-30 01:57:32', '11', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('20', '2026.12.27.1001', 'staff and links', 'SQL', 'customer/V2026.12.27.1001__staff_and_links.sql', '-2015147737', 'hotcart', '2026-12-30 01:57:32', '39', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('21', '2026.12.27.1002', 'tracking and actors', 'SQL', 'order/V2026.12.27.1002__tracking_and_actors.sql', '578947542', 'hotcart', '2026-12-30 01:57:33', '25', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('22', '2026.12.27.1003', 'adjustments by sku', 'SQL', 'inventory/V2026.12.27.1003__adjustments_by_sku.sql', '-1468749184', 'hotcart', '2026-12-30 01:57:33', '10', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('23', '2026.12.27.1004', 'verified entrants', 'SQL', 'drop/V2026.12.27.1004__verified_entrants.sql', '-1664849860', 'hotcart', '2026-12-30 01:57:33', '22', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('24', '2026.12.27.1005', 'mail since', 'SQL', 'notification/V2026.12.27.1005__mail_since.sql', '1318808247', 'hotcart', '2026-12-30 01:57:33', '9', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('25', '2026.12.27.1030', 'refund delivery', 'SQL', 'order/V2026.12.27.1030__refund_delivery.sql', '-119615497', 'hotcart', '2026-12-30 01:57:33', '10', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('26', '2026.12.27.1031', 'stripe', 'SQL', 'stripe/V2026.12.27.1031__stripe.sql', '-899561120', 'hotcart', '2026-12-30 01:57:33', '35', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('27', '2026.12.27.1100', 'handles and drafts', 'SQL', 'catalog/V2026.12.27.1100__handles_and_drafts.sql', '-1774252121', 'hotcart', '2026-12-30 01:57:33', '74', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('28', '2026.12.27.1101', 'imports', 'SQL', 'backoffice/V2026.12.27.1101__imports.sql', '-1718724049', 'hotcart', '2026-12-30 01:57:33', '20', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('29', '2026.12.27.1300', 'heartbeat', 'SQL', 'common/V2026.12.27.1300__heartbeat.sql', '1016637049', 'hotcart', '2026-12-30 01:57:33', '11', '1');

CREATE TABLE `heartbeat` (
  `id` tinyint NOT NULL,
  `beats` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `heartbeat` (`id`, `beats`) VALUES ('1', '19');

CREATE TABLE `instance_start` (
  `number` bigint NOT NULL AUTO_INCREMENT,
  `started_at` datetime(3) NOT NULL,
  PRIMARY KEY (`number`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `instance_start` (`number`, `started_at`) VALUES ('1', '2026-12-30 01:57:37.737');

CREATE TABLE `notification_start` (
  `id` tinyint NOT NULL,
  `started_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `notification_start` (`id`, `started_at`) VALUES ('1', '2026-12-30 01:57:40.164');

CREATE TABLE `order_line` (
  `order_id` bigint NOT NULL,
  `position` int NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `unit_price` bigint NOT NULL,
  `quantity` int NOT NULL,
  `limited_sale_id` bigint DEFAULT NULL,
  `options` json DEFAULT NULL,
  `discount` bigint NOT NULL DEFAULT '0',
  `tax` bigint NOT NULL DEFAULT '0',
  `total` bigint DEFAULT NULL,
  PRIMARY KEY (`order_id`,`position`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848015595311104', '0', 'MUG', 'The mug', '1200', '3', NULL, NULL, '0', '0', '3600');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848015595311104', '1', 'TEE-TEAL-XL', 'The tee', '2500', '2', NULL, '{"size": "XL", "colour": "teal"}', '0', '0', '5000');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848015595311104', '2', 'LAMP', 'The lamp', '9000', '1', '263848014483820544', NULL, '0', '0', '9000');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848016652275712', '0', 'APRON', 'The apron', '3400', '1', NULL, NULL, '0', '0', '3400');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848017541468160', '0', 'APRON', 'The apron', '3400', '2', NULL, NULL, '0', '0', '6800');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848018548101120', '0', 'APRON', 'The apron', '3400', '3', NULL, NULL, '0', '0', '10200');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848019613454336', '0', 'MUG-2', 'The otherMug', '1300', '2', NULL, NULL, '0', '0', '2600');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848019848335360', '0', 'APRON', 'The apron', '3400', '4', NULL, NULL, '0', '0', '13600');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848026764742656', '0', 'VASE', 'The vase', '1000', '4', NULL, NULL, '400', '180', '3780');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848028304052224', '0', 'SHARD', 'The vase', '0', '2', NULL, NULL, '0', '0', '0');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848037518938112', '0', 'SHOE', 'Shoe', '5000', '1', NULL, NULL, '0', '0', '5000');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848041247674368', '0', 'TEE-RED-S', 'The tee', '2400', '4', NULL, NULL, '0', '0', '9600');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`, `options`, `discount`, `tax`, `total`) VALUES ('263848042292056064', '0', 'MUG-3', 'The mug', '1400', '5', NULL, NULL, '0', '0', '7000');

CREATE TABLE `order_refund` (
  `id` bigint NOT NULL,
  `order_id` bigint NOT NULL,
  `admin_id` bigint DEFAULT NULL,
  `idempotency_key` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `fingerprint` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `amount` bigint NOT NULL,
  `currency` varchar(3) COLLATE utf8mb4_0900_bin NOT NULL,
  `units` json NOT NULL,
  `shipping` tinyint(1) NOT NULL,
  `restocked` tinyint(1) NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `settled_by` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_key` (`admin_id`,`idempotency_key`),
  KEY `by_order` (`order_id`),
  KEY `by_status` (`status`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `order_refund` (`id`, `order_id`, `admin_id`, `idempotency_key`, `fingerprint`, `amount`, `currency`, `units`, `shipping`, `restocked`, `status`, `settled_by`, `created_at`) VALUES ('263848027226116096', '263848026764742656', '263847973987815424', 'fcbdfefb-bfc8-497f-8c6e-03d1b9343e7a', 'f4b9be887f18cbb1dfae54d0dd9b50bb6e0cb9072f553403b9025425495aceb7', '100', 'USD', '[]', '0', '0', 'SETTLED', NULL, '2026-12-30 01:57:51.750');
INSERT INTO `order_refund` (`id`, `order_id`, `admin_id`, `idempotency_key`, `fingerprint`, `amount`, `currency`, `units`, `shipping`, `restocked`, `status`, `settled_by`, `created_at`) VALUES ('263848027817512960', '263848026764742656', '263847973987815424', 'part', '339afc8dd789d613940dbe088b30efb2ee60a18254bc39ba77ee15f6670357da', '945', 'USD', '[{"sku": "VASE", "amount": 945, "quantity": 1}]', '0', '1', 'DUE', NULL, '2026-12-30 01:57:51.891');

CREATE TABLE `orders` (
  `id` bigint NOT NULL,
  `customer_id` bigint NOT NULL,
  `idempotency_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `fingerprint` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `cart_revision` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `status` enum('PENDING_PAYMENT','PAID','SHIPPED','CANCELLED','CLOSED','REFUNDED') COLLATE utf8mb4_0900_bin NOT NULL,
  `total` bigint NOT NULL,
  `currency` varchar(3) COLLATE utf8mb4_0900_bin NOT NULL,
  `ship_to` json DEFAULT NULL,
  `pickup_store_id` bigint DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  `paid_at` datetime(3) DEFAULT NULL,
  `shipped_at` datetime(3) DEFAULT NULL,
  `ended_at` datetime(3) DEFAULT NULL,
  `shipment_day` date DEFAULT NULL,
  `shipment_sequence` bigint DEFAULT NULL,
  `restocked` tinyint(1) NOT NULL DEFAULT '0',
  `version` bigint NOT NULL,
  `trace_parent` varchar(55) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `subtotal` bigint DEFAULT NULL,
  `discount` bigint NOT NULL DEFAULT '0',
  `shipping` bigint NOT NULL DEFAULT '0',
  `tax` bigint NOT NULL DEFAULT '0',
  `shipping_tax` bigint NOT NULL DEFAULT '0',
  `shipping_total` bigint NOT NULL DEFAULT '0',
  `coupon` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `shipping_method_id` bigint DEFAULT NULL,
  `shipping_method_name` varchar(100) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `refunded_amount` bigint NOT NULL DEFAULT '0',
  `refunded_units` json DEFAULT NULL,
  `refunded_shipping` tinyint(1) NOT NULL DEFAULT '0',
  `carrier` varchar(100) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `tracking_number` varchar(100) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `tracking_url` varchar(2000) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `shipped_by` bigint DEFAULT NULL,
  `ended_by` bigint DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_key` (`customer_id`,`idempotency_key`),
  UNIQUE KEY `one_per_cart` (`cart_revision`),
  UNIQUE KEY `one_per_shipment` (`shipment_day`,`shipment_sequence`),
  KEY `by_deadline` (`status`,`expires_at`),
  KEY `by_status` (`status`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848015595311104', '263848005038247936', 'paid', '98a06a06794df162e47ed946a2b4e86a', NULL, 'PAID', '17600', 'USD', '{"city": "Springfield", "name": "Zoë 李", "phone": null, "region": null, "street": "1 Example Street", "country": "US", "postalCode": null}', NULL, '2026-12-30 01:57:48.924', '2026-12-30 02:12:48.924', '2026-12-30 01:57:49.164', NULL, NULL, NULL, NULL, '0', '2', NULL, '17600', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848016652275712', '263848007324143616', 'b2d18294-8565-4218-a6cf-a1c4ec5a1594', 'ed83ab6695ad68c4798e8199b1cb0669', NULL, 'SHIPPED', '3400', 'USD', NULL, NULL, '2026-12-30 01:57:49.224', '2026-12-30 02:12:49.224', '2026-12-30 01:57:49.259', '2026-12-30 01:57:49.336', NULL, '2026-12-30', '1', '0', '3', NULL, '3400', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, '263847973987815424', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848017541468160', '263848007324143616', '955671d0-fd0b-43dd-bedd-d6c96a7c83c6', '920ad19d569f98654583b8c1819cf74e', NULL, 'REFUNDED', '6800', 'USD', NULL, NULL, '2026-12-30 01:57:49.432', '2026-12-30 02:12:49.432', '2026-12-30 01:57:49.475', NULL, '2026-12-30 01:57:49.552', NULL, NULL, '1', '3', NULL, '6800', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, '263847973987815424');
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848018548101120', '263848007324143616', 'ceb7ec74-7386-4609-b31b-0d1169e494ca', '864360d4071d139291148c761bc47e74', NULL, 'CANCELLED', '10200', 'USD', NULL, NULL, '2026-12-30 01:57:49.674', '2026-12-30 02:12:49.674', NULL, NULL, '2026-12-30 01:57:49.781', NULL, NULL, '0', '2', NULL, '10200', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, '263848007324143616');
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848019613454336', '263848005038247936', '69d33f37-e41e-483e-9317-c326f4f6f56d', '19020c60cceae7b975aa721769b7af59', NULL, 'PENDING_PAYMENT', '2600', 'USD', NULL, '263848008825704448', '2026-12-30 01:57:49.930', '2026-12-30 02:12:49.930', NULL, NULL, NULL, NULL, NULL, '0', '1', NULL, '2600', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848019848335360', '263848007324143616', 'dc5ea803-f90c-4c74-8870-2bf4520c06ff', '43a2ad1c71c0a3c02f24a0de3c062d8f', NULL, 'PENDING_PAYMENT', '13600', 'USD', NULL, NULL, '2026-12-30 01:57:49.987', '2026-12-30 02:12:49.987', NULL, NULL, NULL, NULL, NULL, '0', '1', NULL, '13600', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848026764742656', '263848024285908992', 'e9f4b03a-b656-4932-b974-488b551ed8f9', '4a7338aa420dd4f8ff16c69e2fed335a', NULL, 'PAID', '3780', 'USD', '{"city": "Toronto", "name": "Cy", "phone": null, "region": null, "street": "2 Bay Street", "country": "CA", "postalCode": null}', NULL, '2026-12-30 01:57:51.603', '2026-12-30 02:12:51.603', '2026-12-30 01:57:51.681', NULL, NULL, NULL, NULL, '0', '4', NULL, '4000', '400', '0', '180', '0', '0', 'ONCE', NULL, NULL, '1045', '{"VASE": 1}', '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848028304052224', '263848024285908992', '422b7fea-7a02-44b6-af4b-20421e7870e9', 'ea5a978be875b800268199d1aeba884f', NULL, 'REFUNDED', '0', 'USD', NULL, NULL, '2026-12-30 01:57:51.995', '2026-12-30 02:12:51.995', '2026-12-30 01:57:51.995', NULL, '2026-12-30 01:57:52.053', NULL, NULL, '1', '3', NULL, '0', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, '263847973987815424');
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848037518938112', '263848024285908992', '	263848029671395328', 'deferred', NULL, 'PENDING_PAYMENT', '5000', 'USD', NULL, NULL, '2026-12-30 01:57:54.197', '2026-12-30 02:12:54.197', NULL, NULL, NULL, NULL, NULL, '0', '1', NULL, '5000', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848041247674368', '263848005038247936', 'a6de8ce5-702f-4c2d-b431-9f0fa1255cf1', '8e5afc1e7529f3b7f8a216ea02dc228e', NULL, 'PAID', '9600', 'USD', NULL, NULL, '2026-12-30 01:57:55.089', '2026-12-30 02:12:55.089', '2026-12-30 01:57:55.118', NULL, NULL, NULL, NULL, '0', '2', NULL, '9600', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`, `subtotal`, `discount`, `shipping`, `tax`, `shipping_tax`, `shipping_total`, `coupon`, `shipping_method_id`, `shipping_method_name`, `refunded_amount`, `refunded_units`, `refunded_shipping`, `carrier`, `tracking_number`, `tracking_url`, `shipped_by`, `ended_by`) VALUES ('263848042292056064', '263848005038247936', '93283586-b5ac-4161-bd2a-11267ac09cef', '57b1f071bf3fe960add852c29b0a5525', NULL, 'PAID', '7000', 'USD', NULL, NULL, '2026-12-30 01:57:55.338', '2026-12-30 02:12:55.338', '2026-12-30 01:57:55.366', NULL, NULL, NULL, NULL, '0', '2', NULL, '7000', '0', '0', '0', '0', '0', NULL, NULL, NULL, '0', NULL, '0', NULL, NULL, NULL, NULL, NULL);

CREATE TABLE `outbox_applied` (
  `event_id` bigint NOT NULL,
  `consumer` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `applied_at` datetime(3) NOT NULL,
  PRIMARY KEY (`event_id`,`consumer`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848005075996673', 'mail-links', '2026-12-30 01:57:46.570');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848007345115137', 'mail-links', '2026-12-30 01:57:47.121');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848008565657600', 'category-cache', '2026-12-30 01:57:47.459');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848008955727872', 'store-index', '2026-12-30 01:57:47.454');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848009790394368', 'product-cache', '2026-12-30 01:57:47.787');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848012067901440', 'product-cache', '2026-12-30 01:57:48.255');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848012428611584', 'product-cache', '2026-12-30 01:57:48.386');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848013145837568', 'product-cache', '2026-12-30 01:57:48.514');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848013649154048', 'product-cache', '2026-12-30 01:57:48.691');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848014903250944', 'product-cache', '2026-12-30 01:57:48.906');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016480309248', 'best-sellers', '2026-12-30 01:57:49.319');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016480309248', 'inbox', '2026-12-30 01:57:49.308');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016480309248', 'mail-orders', '2026-12-30 01:57:49.316');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016807464960', 'best-sellers', '2026-12-30 01:57:49.419');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016807464960', 'inbox', '2026-12-30 01:57:49.413');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848016807464960', 'mail-orders', '2026-12-30 01:57:49.410');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848017201729536', 'inbox', '2026-12-30 01:57:49.541');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848017201729536', 'mail-orders', '2026-12-30 01:57:49.553');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848017717628928', 'best-sellers', '2026-12-30 01:57:49.564');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848017717628928', 'inbox', '2026-12-30 01:57:49.606');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848017717628928', 'mail-orders', '2026-12-30 01:57:49.614');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848018124476416', 'mail-refunds', '2026-12-30 01:57:49.757');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848018174808064', 'best-sellers', '2026-12-30 01:57:49.757');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848018174808064', 'inbox', '2026-12-30 01:57:49.757');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848019370184704', 'mail-refunds', '2026-12-30 01:57:49.972');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848020779470848', 'wishlist-sets', '2026-12-30 01:57:50.318');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848022176174080', 'session-cache', '2026-12-30 01:57:50.659');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848024302686209', 'mail-links', '2026-12-30 01:57:51.089');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848025145741312', 'product-cache', '2026-12-30 01:57:51.301');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848025510645760', 'product-cache', '2026-12-30 01:57:51.428');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848025623891968', 'product-cache', '2026-12-30 01:57:51.428');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848025732943872', 'product-cache', '2026-12-30 01:57:51.539');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848026974457856', 'best-sellers', '2026-12-30 01:57:51.731');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848026974457856', 'inbox', '2026-12-30 01:57:51.729');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848026974457856', 'mail-orders', '2026-12-30 01:57:51.733');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027280642048', 'mail-refunds', '2026-12-30 01:57:51.841');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027368722432', 'best-sellers', '2026-12-30 01:57:51.856');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027368722432', 'inbox', '2026-12-30 01:57:51.853');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027842678784', 'mail-refunds', '2026-12-30 01:57:52.016');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027909787648', 'best-sellers', '2026-12-30 01:57:52.008');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848027909787648', 'inbox', '2026-12-30 01:57:52.005');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028383744001', 'best-sellers', '2026-12-30 01:57:52.172');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028383744001', 'inbox', '2026-12-30 01:57:52.170');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028383744001', 'mail-orders', '2026-12-30 01:57:52.175');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028522156032', 'best-sellers', '2026-12-30 01:57:52.227');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028522156032', 'inbox', '2026-12-30 01:57:52.198');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848028614430720', 'product-cache', '2026-12-30 01:57:52.133');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848029235187712', 'product-cache', '2026-12-30 01:57:52.309');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848037565075456', 'inbox-draws', '2026-12-30 01:57:54.303');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848037565075456', 'mail-draws', '2026-12-30 01:57:54.305');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('263848038764646401', 'mail-links', '2026-12-30 01:57:54.596');

CREATE TABLE `outbox_call` (
  `id` bigint NOT NULL,
  `queue` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `payload` text COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `due_at` datetime(3) DEFAULT NULL,
  `claimed_until` datetime(3) DEFAULT NULL,
  `failures` int NOT NULL DEFAULT '0',
  `error` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `by_due_time` (`queue`,`due_at`),
  KEY `by_claim` (`claimed_until`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848005549953024', 'urgent-mail', '{"kind":"VERIFICATION","customerId":"263848005038247936"}', '2026-12-30 01:57:46.582', '2026-12-30 01:57:53.013', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848007856820224', 'urgent-mail', '{"kind":"VERIFICATION","customerId":"263848007324143616"}', '2026-12-30 01:57:47.132', '2026-12-30 01:57:55.019', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848017063317504', 'order-mail', '{"kind":"ORDER_PAID","customerId":"263848005038247936","orderId":"263848015595311104"}', '2026-12-30 01:57:49.327', '2026-12-30 01:57:53.955', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848017444999168', 'order-mail', '{"kind":"ORDER_PAID","customerId":"263848007324143616","orderId":"263848016652275712"}', '2026-12-30 01:57:49.418', '2026-12-30 01:57:51.979', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848018078339072', 'order-mail', '{"kind":"ORDER_SHIPPED","customerId":"263848007324143616","orderId":"263848016652275712"}', '2026-12-30 01:57:49.569', '2026-12-30 01:57:55.958', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848018313220096', 'order-mail', '{"kind":"ORDER_PAID","customerId":"263848007324143616","orderId":"263848017541468160"}', '2026-12-30 01:57:49.625', '2026-12-30 01:57:49.932', NULL, '0', 'Got bad greeting from SMTP host: 127.0.0.1, port: 42323, response: [EOF]');
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848018908811264', 'order-mail', '{"kind":"ORDER_REFUNDED","orderId":"263848017541468160","amount":6800,"currency":"USD"}', '2026-12-30 01:57:49.767', '2026-12-30 01:57:49.766', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848019781226496', 'order-mail', '{"kind":"ORDER_REFUNDED","orderId":"263848018548101120","amount":10200,"currency":"USD"}', '2026-12-30 01:57:49.975', '2026-12-30 01:57:49.974', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848024462069760', 'urgent-mail', '{"kind":"VERIFICATION","customerId":"263848024285908992"}', '2026-12-30 01:57:51.091', '2026-12-30 01:57:51.091', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848027171590144', 'order-mail', '{"kind":"ORDER_PAID","customerId":"263848024285908992","orderId":"263848026764742656"}', '2026-12-30 01:57:51.737', '2026-12-30 01:57:51.737', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848027624574976', 'order-mail', '{"kind":"ORDER_REFUNDED","orderId":"263848026764742656","amount":100,"currency":"USD"}', '2026-12-30 01:57:51.845', '2026-12-30 01:57:51.845', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848028362772480', 'order-mail', '{"kind":"ORDER_REFUNDED","orderId":"263848026764742656","amount":945,"currency":"USD"}', '2026-12-30 01:57:52.021', '2026-12-30 01:57:52.020', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848029029666816', 'order-mail', '{"kind":"ORDER_PAID","customerId":"263848024285908992","orderId":"263848028304052224"}', '2026-12-30 01:57:52.180', '2026-12-30 01:57:52.178', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848037963534336', 'urgent-mail', '{"kind":"DRAW_WON","customerId":"263848024285908992","orderId":"263848037518938112"}', '2026-12-30 01:57:54.310', '2026-12-30 01:57:54.308', NULL, '0', NULL);
INSERT INTO `outbox_call` (`id`, `queue`, `payload`, `created_at`, `due_at`, `claimed_until`, `failures`, `error`) VALUES ('263848039175688192', 'urgent-mail', '{"kind":"VERIFICATION","customerId":"263848038747869184"}', '2026-12-30 01:57:54.599', '2026-12-30 01:57:54.599', NULL, '0', NULL);

CREATE TABLE `outbox_dead_letter` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `consumer` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `topic` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `payload` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `payload_hash` binary(32) NOT NULL,
  `error` text COLLATE utf8mb4_0900_bin NOT NULL,
  `failed_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_consumer` (`consumer`,`payload_hash`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `outbox_event` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `topic` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `event_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `payload` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=74 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `outbox_event` (`id`, `topic`, `event_key`, `payload`) VALUES ('72', 'shop_75071667.order', '263848042292056064', '{"id":"263848042308833280","type":"order.placed","schemaVersion":1,"key":"263848042292056064","version":1,"occurredAt":"2026-12-30T01:57:55.338Z","data":{"orderId":"263848042292056064","customerId":"263848005038247936","lines":[{"sku":"MUG-3","unitPrice":1400,"quantity":5,"discount":0,"tax":0,"total":7000}],"total":7000,"currency":"USD","expiresAt":"2026-12-30T02:12:55.338Z","subtotal":7000,"discount":0,"shipping":0,"tax":0}}');
INSERT INTO `outbox_event` (`id`, `topic`, `event_key`, `payload`) VALUES ('73', 'shop_75071667.order', '263848042292056064', '{"id":"263848042417885184","type":"order.paid","schemaVersion":1,"key":"263848042292056064","version":2,"occurredAt":"2026-12-30T01:57:55.366Z","data":{"orderId":"263848042292056064","customerId":"263848005038247936","lines":[{"sku":"MUG-3","unitPrice":1400,"quantity":5,"discount":0,"tax":0,"total":7000}],"total":7000,"currency":"USD","paidAt":"2026-12-30T01:57:55.366Z","subtotal":7000,"discount":0,"shipping":0,"tax":0}}');

CREATE TABLE `outbox_lease` (
  `id` tinyint NOT NULL,
  `owner` varchar(36) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `outbox_lease` (`id`, `owner`, `expires_at`) VALUES ('1', '6d8f6330-7a46-470c-b8fe-cab23b74c9bc', '2026-12-30 01:57:58.808');

CREATE TABLE `payment` (
  `id` bigint NOT NULL,
  `payment_id` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `named_order_id` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `paid_order_id` bigint DEFAULT NULL,
  `amount` bigint NOT NULL,
  `currency` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `received_at` datetime(3) NOT NULL,
  `refund_status` varchar(16) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `refund_reason` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `refunded_by` bigint DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `payment_id` (`payment_id`),
  UNIQUE KEY `paid_order_id` (`paid_order_id`),
  KEY `by_refund_status` (`refund_status`),
  KEY `by_order` (`named_order_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848016379645952', 'pay_paid', '263848015595311104', '263848015595311104', '17600', 'USD', '2026-12-30 01:57:49.164', NULL, NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848016778104832', 'pay_shipped', '263848016652275712', '263848016652275712', '3400', 'USD', '2026-12-30 01:57:49.259', NULL, NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848017684074496', 'pay_refunded', '263848017541468160', '263848017541468160', '6800', 'USD', '2026-12-30 01:57:49.475', 'DUE', 'ORDER_REFUNDED', '263847973987815424');
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848019365990400', 'pay_cancelled', '263848018548101120', NULL, '10200', 'USD', '2026-12-30 01:57:49.876', 'DUE', 'ORDER_CANCELLED', NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848026936709120', 'pay_partlyRefunded', '263848026764742656', '263848026764742656', '3780', 'USD', '2026-12-30 01:57:51.681', NULL, NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848041352531968', 'pay_unconsumed', '263848041247674368', '263848041247674368', '9600', 'USD', '2026-12-30 01:57:55.118', NULL, NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`, `refunded_by`) VALUES ('263848042392719360', 'pay_unsent', '263848042292056064', '263848042292056064', '7000', 'USD', '2026-12-30 01:57:55.366', NULL, NULL, NULL);

CREATE TABLE `price_rules` (
  `id` tinyint NOT NULL,
  `version` bigint NOT NULL,
  `edit_id` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `price_rules` (`id`, `version`, `edit_id`) VALUES ('1', '1', '263848026248843264');

CREATE TABLE `product` (
  `id` bigint NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `description` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `category_id` bigint DEFAULT NULL,
  `images` json NOT NULL,
  `search_terms` mediumtext CHARACTER SET ascii COLLATE ascii_general_ci NOT NULL,
  `archived` tinyint(1) NOT NULL,
  `version` bigint NOT NULL,
  `tax_category` varchar(50) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `description_html` mediumtext COLLATE utf8mb4_0900_bin,
  `handle` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `draft` tinyint(1) NOT NULL DEFAULT '0',
  `changed_at` datetime(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_handle` (`handle`),
  KEY `category_id` (`category_id`),
  KEY `by_change` (`changed_at`,`version`),
  FULLTEXT KEY `by_terms` (`search_terms`),
  CONSTRAINT `product_ibfk_1` FOREIGN KEY (`category_id`) REFERENCES `category` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848009513570304', 'The mug', '', '263848008557268992', '[]', '', '0', '1', NULL, NULL, NULL, '0', '2026-12-30 01:57:47.624');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848012046929920', 'The otherMug', '', '263848008557268992', '[]', '', '0', '1', NULL, NULL, NULL, '0', '2026-12-30 01:57:48.143');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848012386668544', 'The tee', '', '263848008557268992', '[]', '', '0', '1', NULL, NULL, NULL, '0', '2026-12-30 01:57:48.254');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848013120671744', 'The lamp', '', '263848008557268992', '[]', '', '0', '2', NULL, NULL, NULL, '0', '2026-12-30 01:57:48.820');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848013577850880', 'The apron', '', '263848008557268992', '[]', '', '0', '1', NULL, NULL, NULL, '0', '2026-12-30 01:57:48.527');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848025124769792', 'The vase', '', '263848008557268992', '[]', '', '0', '1', NULL, NULL, NULL, '0', '2026-12-30 01:57:51.260');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848025498062848', 'Secret', '', NULL, '[]', '', '1', '1', NULL, NULL, NULL, '1', '2026-12-30 01:57:51.347');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848025611309056', 'Old', '', NULL, '[]', '', '1', '2', NULL, NULL, NULL, '0', '2026-12-30 01:57:51.396');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`, `tax_category`, `description_html`, `handle`, `draft`, `changed_at`) VALUES ('263848028601847808', 'Shoe', '', NULL, '[]', '', '0', '2', NULL, NULL, NULL, '0', '2026-12-30 01:57:52.244');

CREATE TABLE `product_drop` (
  `id` bigint NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `mode` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `skus` json NOT NULL,
  `starts_at` datetime(3) NOT NULL,
  `ends_at` datetime(3) NOT NULL,
  `limit_per_customer` int NOT NULL,
  `pay_within_seconds` int DEFAULT NULL,
  `accounts_created_before` datetime(3) DEFAULT NULL,
  `seed` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `drawn` tinyint(1) NOT NULL DEFAULT '0',
  `finished` tinyint(1) NOT NULL,
  `entries` bigint NOT NULL DEFAULT '0',
  `late_entries` bigint NOT NULL DEFAULT '0',
  `version` bigint NOT NULL,
  `verified_email_only` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  KEY `unfinished` (`finished`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `product_drop` (`id`, `name`, `mode`, `skus`, `starts_at`, `ends_at`, `limit_per_customer`, `pay_within_seconds`, `accounts_created_before`, `seed`, `drawn`, `finished`, `entries`, `late_entries`, `version`, `verified_email_only`) VALUES ('263848029033861120', 'Shoe', 'DRAW', '["SHOE"]', '2026-12-30 01:57:54.143', '2026-12-31 01:57:54.143', '1', NULL, NULL, 'dc5e77e3168dcb3856a916153e98fd139817e508889b5afa6f7176a745095f37', '1', '0', '2', '1', '2', '0');

CREATE TABLE `refund_delivery` (
  `refund_id` bigint NOT NULL,
  `payment_id` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `failures` int NOT NULL,
  `failure` varchar(400) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `reference` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `detours` int NOT NULL,
  PRIMARY KEY (`refund_id`),
  KEY `by_payment` (`payment_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `sale` (
  `id` bigint NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `price` bigint NOT NULL,
  `starts_at` datetime(3) NOT NULL,
  `ends_at` datetime(3) NOT NULL,
  `limit_per_customer` int DEFAULT NULL,
  `hold_back` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_sku` (`sku`,`ends_at`),
  CONSTRAINT `sale_ibfk_1` FOREIGN KEY (`sku`) REFERENCES `variant` (`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `sale` (`id`, `sku`, `price`, `starts_at`, `ends_at`, `limit_per_customer`, `hold_back`) VALUES ('263848014483820544', 'LAMP', '9000', '2026-12-30 01:57:47.585', '2026-12-31 01:57:48.585', '2', '0');

CREATE TABLE `sale_allowance` (
  `sale_id` bigint NOT NULL,
  `customer_id` bigint NOT NULL,
  `used` bigint NOT NULL,
  PRIMARY KEY (`sale_id`,`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `sale_allowance` (`sale_id`, `customer_id`, `used`) VALUES ('263848014483820544', '263848005038247936', '1');

CREATE TABLE `shipment_turn` (
  `id` tinyint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `shipment_turn` (`id`) VALUES ('1');

CREATE TABLE `shipping_method` (
  `id` bigint NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `price` bigint NOT NULL,
  `countries` json DEFAULT NULL,
  `bands` json NOT NULL,
  `free_from` bigint DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `stock` (
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `received` bigint NOT NULL,
  `available` bigint NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`sku`),
  CONSTRAINT `never_oversold` CHECK ((`available` >= 0))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('APRON', '20', '15', '7');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('LAMP', '20', '19', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('MUG', '20', '17', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('MUG-2', '20', '18', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('MUG-3', '20', '15', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('SHARD', '20', '20', '3');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('SHOE', '1', '0', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('TEE-RED-S', '20', '16', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('TEE-TEAL-XL', '20', '18', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('VASE', '20', '17', '3');

CREATE TABLE `stock_adjustment` (
  `id` bigint NOT NULL,
  `admin_id` bigint NOT NULL,
  `idempotency_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `delta` bigint NOT NULL,
  `reason` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_key` (`admin_id`,`idempotency_key`),
  KEY `by_sku` (`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848011484893184', '263847973987815424', 'eae5e9af-1740-490e-a88a-e97a09b51a5c', 'MUG', '20', 'Test', '2026-12-30 01:57:47.997');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848011694608384', '263847973987815424', 'c6832b3b-3f43-4f87-933f-64e6a860cd40', 'MUG-3', '20', 'Test', '2026-12-30 01:57:48.047');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848012260839424', '263847973987815424', 'bfe1f236-5215-489d-a60c-c923a4bac8fe', 'MUG-2', '20', 'Test', '2026-12-30 01:57:48.182');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848012776738816', '263847973987815424', 'b0519c96-1bbe-4f14-af37-6139e793cbf6', 'TEE-TEAL-XL', '20', 'Test', '2026-12-30 01:57:48.305');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848012940316672', '263847973987815424', 'd402a831-b0f3-45fc-9cef-70be9ec94f95', 'TEE-RED-S', '20', 'Test', '2026-12-30 01:57:48.344');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848013393301504', '263847973987815424', '4d7a2e85-aa26-4446-9800-cbb931f25c49', 'LAMP', '20', 'Test', '2026-12-30 01:57:48.452');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848013884035072', '263847973987815424', '4fadf3d4-f81f-4bb3-a954-05f88840678e', 'APRON', '20', 'Test', '2026-12-30 01:57:48.569');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848025334484992', '263847973987815424', 'd8c48988-6dae-4117-8298-e0b69f0f9a71', 'VASE', '20', 'Test', '2026-12-30 01:57:51.299');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848025435148288', '263847973987815424', '05682ad8-a378-472f-af12-3f393c54ee22', 'SHARD', '20', 'Test', '2026-12-30 01:57:51.323');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('263848028765425664', '263847973987815424', 'e76ec2b9-0801-4cde-bac9-3a0e8e8bd297', 'SHOE', '1', 'Test', '2026-12-30 01:57:52.117');

CREATE TABLE `stock_sold` (
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `sold` bigint NOT NULL,
  PRIMARY KEY (`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('APRON', '1');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('LAMP', '1');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('MUG', '3');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('MUG-3', '5');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('SHARD', '0');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('TEE-RED-S', '4');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('TEE-TEAL-XL', '2');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('VASE', '3');

CREATE TABLE `store` (
  `id` bigint NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `lat` double NOT NULL,
  `lon` double NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `store` (`id`, `name`, `lat`, `lon`) VALUES ('263848008825704448', 'Greenwich', '51.4826', '-0.0077');

CREATE TABLE `stripe_payment` (
  `payment_intent` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`payment_intent`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `stripe_refund_key` (
  `refund_id` bigint NOT NULL,
  `server_errors` int NOT NULL,
  PRIMARY KEY (`refund_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

CREATE TABLE `stripe_session` (
  `order_id` bigint NOT NULL,
  `attempt` int NOT NULL DEFAULT '0',
  `started_at` datetime(3) NOT NULL,
  `tried_at` datetime(3) NOT NULL,
  `session_id` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `url` text COLLATE utf8mb4_0900_bin,
  `finished` tinyint(1) NOT NULL DEFAULT '0',
  `askable_at` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`order_id`),
  UNIQUE KEY `session_id` (`session_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;

CREATE TABLE `stripe_shop` (
  `id` tinyint NOT NULL,
  `shop_id` varchar(32) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

CREATE TABLE `tax_rate` (
  `id` bigint NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `country` varchar(2) COLLATE utf8mb4_0900_bin NOT NULL,
  `region` varchar(100) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `tax_category` varchar(50) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `percent` decimal(7,4) NOT NULL,
  `included` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `tax_rate` (`id`, `name`, `country`, `region`, `tax_category`, `percent`, `included`) VALUES ('263848026236260352', 'GST', 'CA', NULL, NULL, '5.0000', '0');

CREATE TABLE `variant` (
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `product_id` bigint NOT NULL,
  `position` int NOT NULL,
  `price` bigint NOT NULL,
  `options` json NOT NULL,
  `retired` tinyint(1) NOT NULL,
  `appearance` varchar(64) COLLATE utf8mb4_0900_bin GENERATED ALWAYS AS (trim(regexp_replace(regexp_replace(`sku`,concat(_utf8mb4'[\\x{AD}\\x{34F}\\x{61C}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}',_utf8mb4'\\x{200B}-\\x{200F}\\x{202A}-\\x{202E}\\x{2060}-\\x{206F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FEFF}',_utf8mb4'\\x{FFA0}\\x{FFF0}-\\x{FFFB}\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]'),_utf8mb4''),_utf8mb4'[ \\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}\\x{2800}\\x{3000}]+',_utf8mb4' '))) STORED,
  `lookalike_number` int NOT NULL DEFAULT '0',
  `weight_grams` int DEFAULT NULL,
  `drop_terms` json DEFAULT NULL,
  PRIMARY KEY (`sku`),
  UNIQUE KEY `one_per_appearance` (`appearance`,`lookalike_number`),
  KEY `by_product` (`product_id`),
  CONSTRAINT `variant_ibfk_1` FOREIGN KEY (`product_id`) REFERENCES `product` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('APRON', '263848013577850880', '0', '3400', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('LAMP', '263848013120671744', '0', '18000', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('MUG', '263848009513570304', '0', '1200', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('MUG-2', '263848012046929920', '0', '1300', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('MUG-3', '263848009513570304', '1', '1400', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('OLD', '263848025611309056', '0', '1', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('SECRET', '263848025498062848', '0', '1', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('SHARD', '263848025124769792', '1', '0', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('SHOE', '263848028601847808', '0', '5000', '{}', '0', '0', NULL, '{"id": "263848029033861120", "mode": "draw", "name": "Shoe", "endsAt": "2026-12-31T01:57:54.143Z", "startsAt": "2026-12-30T01:57:54.143Z", "limitPerCustomer": 1, "verifiedEmailOnly": false}');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('TEE-RED-S', '263848012386668544', '1', '2400', '{}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('TEE-TEAL-XL', '263848012386668544', '0', '2500', '{"size": "XL", "colour": "teal"}', '0', '0', NULL, NULL);
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`, `lookalike_number`, `weight_grams`, `drop_terms`) VALUES ('VASE', '263848025124769792', '0', '1000', '{}', '0', '0', NULL, NULL);

CREATE TABLE `wish` (
  `customer_id` bigint NOT NULL,
  `product_id` bigint NOT NULL,
  PRIMARY KEY (`customer_id`,`product_id`),
  CONSTRAINT `wish_ibfk_1` FOREIGN KEY (`customer_id`) REFERENCES `wishlist` (`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `wish` (`customer_id`, `product_id`) VALUES ('263848005038247936', '263848013120671744');

CREATE TABLE `wish_count` (
  `product_id` bigint NOT NULL,
  `wishes` bigint NOT NULL,
  PRIMARY KEY (`product_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `wish_count` (`product_id`, `wishes`) VALUES ('263848013120671744', '1');

CREATE TABLE `wishlist` (
  `customer_id` bigint NOT NULL,
  `share_code` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`customer_id`),
  UNIQUE KEY `one_per_code` (`share_code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `wishlist` (`customer_id`, `share_code`, `version`) VALUES ('263848005038247936', '02b9d9f5cd104c30a71d5f4b2f5a9e48', '2');
