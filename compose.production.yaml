# A real shop on one server: docs/production.md. Its settings are in .env, and no secret has a default.
name: hotcart-production

x-lasting: &lasting
  restart: unless-stopped
  # Unlike Docker's default, this driver rotates its files.
  logging: {driver: local}

services:
  caddy:
    <<: *lasting
    build: {context: infra, target: caddy}
    # IPv4 only: Docker would hand on all IPv6 visitors from one address, and they would share its rate limits.
    ports:
      - "0.0.0.0:80:80"
      - "0.0.0.0:443:443"
    environment:
      HOTCART_DOMAIN: ${HOTCART_DOMAIN:?set it in .env, as in shop.example.com}
    networks: [front]
    volumes:
      - certificates:/data

  app:
    <<: *lasting
    build: {context: ., target: app}
    env_file: [.env]
    # These win over .env.
    environment:
      SPRING_PROFILES_ACTIVE: production
      SPRING_DATASOURCE_URL: jdbc:mysql://mysql:3306/hotcart?allowPublicKeyRetrieval=true&sslMode=DISABLED
      SPRING_DATASOURCE_PASSWORD: &mysql-password ${MYSQL_PASSWORD:?set it in .env, from openssl rand -hex 24}
      SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:19092
      HOTCART_REDIS_NODES: redis:6379
      HOTCART_SHOP_URL: https://${HOTCART_DOMAIN}
      # Docker's address pools. The shop is not published, and Caddy overwrites X-Forwarded-For.
      HOTCART_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      HOTCART_ADMIN_EMAIL: ${HOTCART_ADMIN_EMAIL:?set it in .env}
      HOTCART_ADMIN_PASSWORD: ${HOTCART_ADMIN_PASSWORD:?set it in .env}
      SPRING_MAIL_HOST: ${SPRING_MAIL_HOST:?set it in .env, since accounts are opened by a mailed link}
      HOTCART_MAIL_FROM: ${HOTCART_MAIL_FROM:?set it in .env}
    networks: [front, servers]
    depends_on:
      mysql: {condition: service_healthy}
      redis: {condition: service_healthy}
      kafka: {condition: service_healthy}
    # Time to finish the orders in flight.
    stop_grace_period: 20s

  mysql:
    <<: *lasting
    build: {context: infra, target: mysql-production}
    # These apply only while the volume is empty.
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      MYSQL_DATABASE: hotcart
      MYSQL_USER: hotcart
      MYSQL_PASSWORD: *mysql-password
    networks: [servers]
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      # A real query over TCP: the image's temporary first server answers a ping on its socket.
      test: ["CMD-SHELL", 'MYSQL_PWD="$$MYSQL_PASSWORD" mysql --host=127.0.0.1 --user=hotcart --execute="SELECT 1"']
      interval: 5s
      timeout: 5s
      start_period: 15m
    stop_grace_period: 1m

  redis:
    <<: *lasting
    extends: {file: compose.yaml, service: redis}
    networks: [servers]

  kafka:
    <<: *lasting
    extends: {file: compose.yaml, service: kafka}
    environment:
      KAFKA_HEAP_OPTS: -Xmx512m
    networks: [servers]

  backup:
    <<: *lasting
    build: {context: infra, target: backup}
    command: [schedule]
    init: true
    environment:
      MYSQL_HOST: mysql
      MYSQL_PWD: *mysql-password
      BACKUP_EVERY_MINUTES: ${BACKUP_EVERY_MINUTES:-60}
      BACKUP_KEEP_DAYS: ${BACKUP_KEEP_DAYS:-30}
    networks: [servers]
    volumes:
      - backups:/backups
    healthcheck:
      test: ["CMD", "backup", "is-fresh"]
      interval: 30s
      start_period: 15m
    depends_on:
      # By then the database has been migrated.
      app: {condition: service_healthy}

networks:
  front:
  # No way in or out but through the shop.
  servers: {internal: true}

volumes:
  backups:
  certificates:
  kafka:
  mysql:
  redis:
