SET FOREIGN_KEY_CHECKS = 0;

CREATE TABLE `best_seller_board` (
  `board` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`board`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('2026-12-26', '6');
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('2026-W52', '6');
INSERT INTO `best_seller_board` (`board`, `version`) VALUES ('all', '6');

CREATE TABLE `best_seller_total` (
  `board` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `units` bigint NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`board`,`sku`),
  KEY `by_version` (`board`,`version`),
  KEY `by_rank` (`board`,`units` DESC,`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-26', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-26', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-26', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-12-26', 'TEE-TEAL-XL', '2', '3');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W52', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W52', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W52', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('2026-W52', 'TEE-TEAL-XL', '2', '3');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'APRON', '1', '6');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'LAMP', '1', '2');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'MUG', '3', '1');
INSERT INTO `best_seller_total` (`board`, `sku`, `units`, `version`) VALUES ('all', 'TEE-TEAL-XL', '2', '3');

CREATE TABLE `category` (
  `id` bigint NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `parent_id` bigint DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `parent_id` (`parent_id`),
  CONSTRAINT `category_ibfk_1` FOREIGN KEY (`parent_id`) REFERENCES `category` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `category` (`id`, `name`, `parent_id`) VALUES ('262723354086084608', 'Home', NULL);

CREATE TABLE `category_tree` (
  `id` tinyint NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `category_tree` (`id`, `version`) VALUES ('1', '2');

CREATE TABLE `customer` (
  `id` bigint NOT NULL,
  `email` varchar(254) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `password_hash` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `email` (`email`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`) VALUES ('262723334544822272', 'admin@example.com', 'Admin', '{bcrypt}$2a$10$kP5MxxOoCMrSc7miY5.leekE/upqmyEVd46sbEragWhVp.1ju68ba', '2026-12-26 23:28:44.120');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`) VALUES ('262723351879880704', 'ada@example.com', 'ada', '{bcrypt}$2a$10$cR4oF/MbiG57THcVaXVmq.Aw5m4On3HKS6nKP8TmdxWq3YTqlafzm', '2026-12-26 23:28:48.252');
INSERT INTO `customer` (`id`, `email`, `name`, `password_hash`, `created_at`) VALUES ('262723353494687744', 'bob@example.com', 'bob', '{bcrypt}$2a$10$FQb1FinIizVWXiI9l0DpZu50f5Gano1Pa5eiM7y0Oj4TgkuJtOd1G', '2026-12-26 23:28:48.637');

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
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('07b34e4e7ebc55f4262a14d7e7c28010a31553cd17110657bc49fe7db8ee9a5f', '262723353494687744', '2027-01-02 23:28:50.581', '1');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('3dd80dae072ec9932e52e1e573e200b3183a2796ffc0ec8e4970556f71b51d9e', '262723351879880704', '2027-01-02 23:28:48.528', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('4c431b9b1809699edd52da0d081766ae2b2c952bdc848cf231173468968e641c', '262723353494687744', '2027-01-02 23:28:48.743', '0');
INSERT INTO `customer_session` (`id`, `customer_id`, `expires_at`, `ended`) VALUES ('db508369f38fe444cb7b07916bf1ff8c218c1cd6dbbccc7cbcfd61231849cdcf', '262723334544822272', '2027-01-02 23:28:47.784', '0');

CREATE TABLE `demo_data` (
  `name` varchar(64) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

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
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('1', '2026.12.25.1000', 'instance starts', 'SQL', 'common/V2026.12.25.1000__instance_starts.sql', '233506399', 'hotcart', '2026-12-26 23:28:38', '16', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('2', '2026.12.25.1010', 'outbox', 'SQL', 'outbox/V2026.12.25.1010__outbox.sql', '1746136070', 'hotcart', '2026-12-26 23:28:38', '46', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('3', '2026.12.25.1020', 'customers', 'SQL', 'customer/V2026.12.25.1020__customers.sql', '2088601597', 'hotcart', '2026-12-26 23:28:38', '29', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('4', '2026.12.25.1030', 'catalog', 'SQL', 'catalog/V2026.12.25.1030__catalog.sql', '-2007238184', 'hotcart', '2026-12-26 23:28:38', '110', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('5', '2026.12.25.1040', 'stock', 'SQL', 'inventory/V2026.12.25.1040__stock.sql', '-473603429', 'hotcart', '2026-12-26 23:28:38', '34', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('6', '2026.12.25.1050', 'orders', 'SQL', 'order/V2026.12.25.1050__orders.sql', '-1217665169', 'hotcart', '2026-12-26 23:28:38', '68', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('7', '2026.12.25.1057', 'best sellers', 'SQL', 'analytics/V2026.12.25.1057__best_sellers.sql', '-545810973', 'hotcart', '2026-12-26 23:28:39', '27', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('8', '2026.12.25.1100', 'demo data', 'SQL', 'app/V2026.12.25.1100__demo_data.sql', '353768820', 'hotcart', '2026-12-26 23:28:39', '11', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('9', '2026.12.25.2050', 'stores', 'SQL', 'inventory/V2026.12.25.2050__stores.sql', '-2206131', 'hotcart', '2026-12-26 23:28:39', '13', '1');
INSERT INTO `flyway_schema_history` (`installed_rank`, `version`, `description`, `type`, `script`, `checksum`, `installed_by`, `installed_on`, `execution_time`, `success`) VALUES ('10', '2026.12.25.2055', 'wishlists', 'SQL', 'shopper/V2026.12.25.2055__wishlists.sql', '-1238780448', 'hotcart', '2026-12-26 23:28:39', '32', '1');

CREATE TABLE `instance_start` (
  `number` bigint NOT NULL AUTO_INCREMENT,
  `started_at` datetime(3) NOT NULL,
  PRIMARY KEY (`number`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `instance_start` (`number`, `started_at`) VALUES ('1', '2026-12-26 23:28:42.795');

CREATE TABLE `order_line` (
  `order_id` bigint NOT NULL,
  `position` int NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `unit_price` bigint NOT NULL,
  `quantity` int NOT NULL,
  `limited_sale_id` bigint DEFAULT NULL,
  PRIMARY KEY (`order_id`,`position`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723357743517696', '0', 'MUG', 'The mug', '1200', '3', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723357743517696', '1', 'TEE-TEAL-XL', 'The tee', '2500', '2', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723357743517696', '2', 'LAMP', 'The lamp', '9000', '1', '262723357143732224');
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723358544629760', '0', 'APRON', 'The apron', '3400', '1', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723358993420288', '0', 'APRON', 'The apron', '3400', '2', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723359509319680', '0', 'APRON', 'The apron', '3400', '3', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723360079745024', '0', 'MUG ', 'The otherMug', '1300', '2', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723360197185536', '0', 'APRON', 'The apron', '3400', '4', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723363057700864', '0', 'TEE-RED-S', 'The tee', '2400', '4', NULL);
INSERT INTO `order_line` (`order_id`, `position`, `sku`, `name`, `unit_price`, `quantity`, `limited_sale_id`) VALUES ('262723363846230016', '0', 'MUG​', 'The mug', '1400', '5', NULL);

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
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_key` (`customer_id`,`idempotency_key`),
  UNIQUE KEY `one_per_cart` (`cart_revision`),
  UNIQUE KEY `one_per_shipment` (`shipment_day`,`shipment_sequence`),
  KEY `by_deadline` (`status`,`expires_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723357743517696', '262723351879880704', 'paid', '98a06a06794df162e47ed946a2b4e86a', NULL, 'PAID', '17600', 'USD', '{"city": "Springfield", "name": "Zoë 李", "phone": null, "region": null, "street": "1 Example Street", "country": "US", "postalCode": null}', NULL, '2026-12-26 23:28:49.636', '2026-12-26 23:43:49.636', '2026-12-26 23:28:49.809', NULL, NULL, NULL, NULL, '0', '2', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723358544629760', '262723353494687744', '29c771ae-5675-4de4-b9de-755666847863', 'ed83ab6695ad68c4798e8199b1cb0669', NULL, 'SHIPPED', '3400', 'USD', NULL, NULL, '2026-12-26 23:28:49.838', '2026-12-26 23:43:49.838', '2026-12-26 23:28:49.888', '2026-12-26 23:28:49.917', NULL, '2026-12-26', '1', '0', '3', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723358993420288', '262723353494687744', 'c3d4ad09-22a9-4fac-be94-11d667b9af55', '920ad19d569f98654583b8c1819cf74e', NULL, 'REFUNDED', '6800', 'USD', NULL, NULL, '2026-12-26 23:28:49.944', '2026-12-26 23:43:49.944', '2026-12-26 23:28:49.996', NULL, '2026-12-26 23:28:50.037', NULL, NULL, '1', '3', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723359509319680', '262723353494687744', 'cab25458-f1fe-4713-9237-2239079ce115', '864360d4071d139291148c761bc47e74', NULL, 'CANCELLED', '10200', 'USD', NULL, NULL, '2026-12-26 23:28:50.069', '2026-12-26 23:43:50.069', NULL, NULL, '2026-12-26 23:28:50.095', NULL, NULL, '0', '2', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723360079745024', '262723351879880704', 'd7c6e3c1-ad4c-4415-b48e-24492baffa49', '3887ed713bf3e0d8a9d8ad7d078b1202', NULL, 'PENDING_PAYMENT', '2600', 'USD', NULL, '262723354274828288', '2026-12-26 23:28:50.204', '2026-12-26 23:43:50.204', NULL, NULL, NULL, NULL, NULL, '0', '1', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723360197185536', '262723353494687744', 'a9577640-43a6-4b45-a1cd-fe26dfdeb416', '43a2ad1c71c0a3c02f24a0de3c062d8f', NULL, 'PENDING_PAYMENT', '13600', 'USD', NULL, NULL, '2026-12-26 23:28:50.233', '2026-12-26 23:43:50.233', NULL, NULL, NULL, NULL, NULL, '0', '1', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723363057700864', '262723351879880704', '13913e73-9ed1-48a8-8c91-7c67c030febe', '8e5afc1e7529f3b7f8a216ea02dc228e', NULL, 'PAID', '9600', 'USD', NULL, NULL, '2026-12-26 23:28:50.913', '2026-12-26 23:43:50.913', '2026-12-26 23:28:50.938', NULL, NULL, NULL, NULL, '0', '2', NULL);
INSERT INTO `orders` (`id`, `customer_id`, `idempotency_key`, `fingerprint`, `cart_revision`, `status`, `total`, `currency`, `ship_to`, `pickup_store_id`, `created_at`, `expires_at`, `paid_at`, `shipped_at`, `ended_at`, `shipment_day`, `shipment_sequence`, `restocked`, `version`, `trace_parent`) VALUES ('262723363846230016', '262723351879880704', 'e379d5f0-6733-4d20-9a16-987a9a68d2d3', '171ff1a1bd50a2d7d48c132b499463cf', NULL, 'PAID', '7000', 'USD', NULL, NULL, '2026-12-26 23:28:51.103', '2026-12-26 23:43:51.103', '2026-12-26 23:28:51.128', NULL, NULL, NULL, NULL, '0', '2', NULL);

CREATE TABLE `outbox_applied` (
  `event_id` bigint NOT NULL,
  `consumer` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `applied_at` datetime(3) NOT NULL,
  PRIMARY KEY (`event_id`,`consumer`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723354094473216', 'category-cache', '2026-12-26 23:28:48.925');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723354375491584', 'store-index', '2026-12-26 23:28:48.925');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723355134660608', 'product-cache', '2026-12-26 23:28:49.129');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723355826720768', 'product-cache', '2026-12-26 23:28:49.243');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723356179042304', 'product-cache', '2026-12-26 23:28:49.362');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723356615249920', 'product-cache', '2026-12-26 23:28:49.504');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723356833353728', 'product-cache', '2026-12-26 23:28:49.504');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723357319892992', 'product-cache', '2026-12-26 23:28:49.613');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723358443966464', 'best-sellers', '2026-12-26 23:28:49.866');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723358443966464', 'inbox', '2026-12-26 23:28:49.865');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723358758539264', 'best-sellers', '2026-12-26 23:28:49.984');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723358758539264', 'inbox', '2026-12-26 23:28:49.989');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723358901145600', 'inbox', '2026-12-26 23:28:50.018');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723359207329792', 'best-sellers', '2026-12-26 23:28:50.183');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723359207329792', 'inbox', '2026-12-26 23:28:50.186');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723359408656384', 'best-sellers', '2026-12-26 23:28:50.216');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723359408656384', 'inbox', '2026-12-26 23:28:50.210');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723360729862144', 'wishlist-sets', '2026-12-26 23:28:50.429');
INSERT INTO `outbox_applied` (`event_id`, `consumer`, `applied_at`) VALUES ('262723361715523584', 'session-cache', '2026-12-26 23:28:50.662');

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
) ENGINE=InnoDB AUTO_INCREMENT=40 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `outbox_event` (`id`, `topic`, `event_key`, `payload`) VALUES ('38', 'shop_1bfd1ee6.order', '262723363846230016', '{"id":"262723363854618624","type":"order.placed","schemaVersion":1,"key":"262723363846230016","version":1,"occurredAt":"2026-12-26T23:28:51.103Z","data":{"orderId":"262723363846230016","customerId":"262723351879880704","lines":[{"sku":"MUG​","unitPrice":1400,"quantity":5}],"total":7000,"currency":"USD","expiresAt":"2026-12-26T23:43:51.103Z"}}');
INSERT INTO `outbox_event` (`id`, `topic`, `event_key`, `payload`) VALUES ('39', 'shop_1bfd1ee6.order', '262723363846230016', '{"id":"262723364081111040","type":"order.paid","schemaVersion":1,"key":"262723363846230016","version":2,"occurredAt":"2026-12-26T23:28:51.128Z","data":{"orderId":"262723363846230016","customerId":"262723351879880704","lines":[{"sku":"MUG​","unitPrice":1400,"quantity":5}],"total":7000,"currency":"USD","paidAt":"2026-12-26T23:28:51.128Z"}}');

CREATE TABLE `outbox_lease` (
  `id` tinyint NOT NULL,
  `owner` varchar(36) NOT NULL,
  `expires_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `outbox_lease` (`id`, `owner`, `expires_at`) VALUES ('1', '81a86683-5a03-42a1-bffd-c45218ee9c09', '2026-12-26 23:29:00.296');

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
  PRIMARY KEY (`id`),
  UNIQUE KEY `payment_id` (`payment_id`),
  UNIQUE KEY `paid_order_id` (`paid_order_id`),
  KEY `by_refund_status` (`refund_status`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723358410412032', 'pay_paid', '262723357743517696', '262723357743517696', '17600', 'USD', '2026-12-26 23:28:49.809', NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723358741762048', 'pay_shipped', '262723358544629760', '262723358544629760', '3400', 'USD', '2026-12-26 23:28:49.888', NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723359194746880', 'pay_refunded', '262723358993420288', '262723358993420288', '6800', 'USD', '2026-12-26 23:28:49.996', 'DUE', 'ORDER_REFUNDED');
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723359870029824', 'pay_cancelled', '262723359509319680', NULL, '10200', 'USD', '2026-12-26 23:28:50.157', 'DUE', 'ORDER_CANCELLED');
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723363145781248', 'pay_unconsumed', '262723363057700864', '262723363057700864', '9600', 'USD', '2026-12-26 23:28:50.938', NULL, NULL);
INSERT INTO `payment` (`id`, `payment_id`, `named_order_id`, `paid_order_id`, `amount`, `currency`, `received_at`, `refund_status`, `refund_reason`) VALUES ('262723363942699008', 'pay_unsent', '262723363846230016', '262723363846230016', '7000', 'USD', '2026-12-26 23:28:51.128', NULL, NULL);

CREATE TABLE `product` (
  `id` bigint NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `description` text COLLATE utf8mb4_0900_bin NOT NULL,
  `category_id` bigint DEFAULT NULL,
  `images` json NOT NULL,
  `search_terms` mediumtext CHARACTER SET ascii COLLATE ascii_general_ci NOT NULL,
  `archived` tinyint(1) NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`),
  KEY `category_id` (`category_id`),
  FULLTEXT KEY `by_terms` (`search_terms`),
  CONSTRAINT `product_ibfk_1` FOREIGN KEY (`category_id`) REFERENCES `category` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`) VALUES ('262723354832670720', 'The mug', '', '262723354086084608', '[]', 'w_the w_mug', '0', '1');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`) VALUES ('262723355726057472', 'The otherMug', '', '262723354086084608', '[]', 'w_the w_othermug', '0', '1');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`) VALUES ('262723356153876480', 'The tee', '', '262723354086084608', '[]', 'w_the w_tee', '0', '1');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`) VALUES ('262723356581695488', 'The lamp', '', '262723354086084608', '[]', 'w_the w_lamp', '0', '2');
INSERT INTO `product` (`id`, `name`, `description`, `category_id`, `images`, `search_terms`, `archived`, `version`) VALUES ('262723356812382208', 'The apron', '', '262723354086084608', '[]', 'w_the w_apron', '0', '1');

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
INSERT INTO `sale` (`id`, `sku`, `price`, `starts_at`, `ends_at`, `limit_per_customer`, `hold_back`) VALUES ('262723357143732224', 'LAMP', '9000', '2026-12-26 23:28:48.475', '2026-12-27 23:28:49.475', '2', '0');

CREATE TABLE `sale_allowance` (
  `sale_id` bigint NOT NULL,
  `customer_id` bigint NOT NULL,
  `used` bigint NOT NULL,
  PRIMARY KEY (`sale_id`,`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `sale_allowance` (`sale_id`, `customer_id`, `used`) VALUES ('262723357143732224', '262723351879880704', '1');

CREATE TABLE `shipment_turn` (
  `id` tinyint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `shipment_turn` (`id`) VALUES ('1');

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
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('MUG ', '20', '18', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('MUG​', '20', '15', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('TEE-RED-S', '20', '16', '2');
INSERT INTO `stock` (`sku`, `received`, `available`, `version`) VALUES ('TEE-TEAL-XL', '20', '18', '2');

CREATE TABLE `stock_adjustment` (
  `id` bigint NOT NULL,
  `admin_id` bigint NOT NULL,
  `idempotency_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `delta` bigint NOT NULL,
  `reason` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_key` (`admin_id`,`idempotency_key`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723355549896704', '262723334544822272', '4dac11e2-3337-49d3-bab7-13405b37869f', 'MUG', '20', 'Test', '2026-12-26 23:28:49.127');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723355667337216', '262723334544822272', '183e5117-211b-4a88-846d-413ecbc6d5c9', 'MUG​', '20', 'Test', '2026-12-26 23:28:49.155');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723356069990400', '262723334544822272', '8ea717f4-c30f-4d2c-9ed1-c7ee071508f9', 'MUG ', '20', 'Test', '2026-12-26 23:28:49.251');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723356317454336', '262723334544822272', 'cef2b41f-986a-4c9f-9f2e-4ae2d4c8acb2', 'TEE-TEAL-XL', '20', 'Test', '2026-12-26 23:28:49.310');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723356405534720', '262723334544822272', '3d62e4a5-a174-4c9d-955f-9100db474273', 'TEE-RED-S', '20', 'Test', '2026-12-26 23:28:49.331');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723356749467648', '262723334544822272', '8a6b398f-4aa3-4a08-85d9-639e668ac635', 'LAMP', '20', 'Test', '2026-12-26 23:28:49.413');
INSERT INTO `stock_adjustment` (`id`, `admin_id`, `idempotency_key`, `sku`, `delta`, `reason`, `created_at`) VALUES ('262723356934017024', '262723334544822272', '49383311-502f-4773-9910-c4d944e0142d', 'APRON', '20', 'Test', '2026-12-26 23:28:49.457');

CREATE TABLE `stock_sold` (
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `sold` bigint NOT NULL,
  PRIMARY KEY (`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('APRON', '1');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('LAMP', '1');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('MUG', '3');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('MUG​', '5');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('TEE-RED-S', '4');
INSERT INTO `stock_sold` (`sku`, `sold`) VALUES ('TEE-TEAL-XL', '2');

CREATE TABLE `store` (
  `id` bigint NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `lat` double NOT NULL,
  `lon` double NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `store` (`id`, `name`, `lat`, `lon`) VALUES ('262723354274828288', 'Greenwich', '51.4826', '-0.0077');

CREATE TABLE `variant` (
  `sku` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `product_id` bigint NOT NULL,
  `position` int NOT NULL,
  `price` bigint NOT NULL,
  `options` json NOT NULL,
  `retired` tinyint(1) NOT NULL,
  PRIMARY KEY (`sku`),
  KEY `by_product` (`product_id`),
  CONSTRAINT `variant_ibfk_1` FOREIGN KEY (`product_id`) REFERENCES `product` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('APRON', '262723356812382208', '0', '3400', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('LAMP', '262723356581695488', '0', '18000', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('MUG', '262723354832670720', '0', '1200', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('MUG ', '262723355726057472', '0', '1300', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('MUG​', '262723354832670720', '1', '1400', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('TEE-RED-S', '262723356153876480', '1', '2400', '{}', '0');
INSERT INTO `variant` (`sku`, `product_id`, `position`, `price`, `options`, `retired`) VALUES ('TEE-TEAL-XL', '262723356153876480', '0', '2500', '{"size": "XL", "colour": "teal"}', '0');

CREATE TABLE `wish` (
  `customer_id` bigint NOT NULL,
  `product_id` bigint NOT NULL,
  PRIMARY KEY (`customer_id`,`product_id`),
  CONSTRAINT `wish_ibfk_1` FOREIGN KEY (`customer_id`) REFERENCES `wishlist` (`customer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `wish` (`customer_id`, `product_id`) VALUES ('262723351879880704', '262723356581695488');

CREATE TABLE `wish_count` (
  `product_id` bigint NOT NULL,
  `wishes` bigint NOT NULL,
  PRIMARY KEY (`product_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `wish_count` (`product_id`, `wishes`) VALUES ('262723356581695488', '1');

CREATE TABLE `wishlist` (
  `customer_id` bigint NOT NULL,
  `share_code` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`customer_id`),
  UNIQUE KEY `one_per_code` (`share_code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO `wishlist` (`customer_id`, `share_code`, `version`) VALUES ('262723351879880704', '808d204c145d426b8fe256adfabd2923', '2');
