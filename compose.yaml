# The demo shop: docker compose up. Only the shop, Mailpit's page and Grafana are published, and only on loopback.
# compose.ports.yaml publishes the servers too. Its secrets are public: a real shop uses compose.production.yaml.
name: hotcart

services:
  app:
    build:
      context: .
      target: app
    ports:
      - "127.0.0.1:${HOTCART_PORT:-8080}:8080"
    environment:
      SPRING_PROFILES_ACTIVE: demo
      HOTCART_JIT: ${HOTCART_JIT:-quick}
      SPRING_DATASOURCE_URL: jdbc:mysql://mysql:3306/hotcart?allowPublicKeyRetrieval=true&sslMode=DISABLED
      SPRING_DATASOURCE_USERNAME: hotcart
      SPRING_DATASOURCE_PASSWORD: hotcart
      SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:19092
      HOTCART_REDIS_TOPOLOGY: single
      HOTCART_REDIS_NODES: redis:6379
      SPRING_MAIL_HOST: ${SPRING_MAIL_HOST-mail}
      SPRING_MAIL_PORT: ${SPRING_MAIL_PORT:-1025}
      HOTCART_SHOP_URL: ${HOTCART_SHOP_URL:-http://127.0.0.1:${HOTCART_PORT:-8080}}
    env_file:
      - path: .env
        required: false
    depends_on:
      mysql:
        condition: service_healthy
      redis:
        condition: service_healthy
      kafka:
        condition: service_healthy
    # Time to finish the orders in flight.
    stop_grace_period: 20s

  mysql:
    build: {context: infra, target: mysql}
    # These apply only while the volume is empty.
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      MYSQL_DATABASE: hotcart
      MYSQL_USER: hotcart
      MYSQL_PASSWORD: hotcart
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      # A real query over TCP: the image's temporary first server answers a ping on its socket.
      test: ["CMD", "mysql", "--host=127.0.0.1", "--user=hotcart", "--password=hotcart", "--execute=SELECT 1", "hotcart"]
      interval: 5s
      timeout: 5s
      start_period: 15m
    stop_grace_period: 30s

  redis:
    build: {context: infra, target: redis}
    # Protected mode would refuse the other containers.
    command: ["redis-server", "/etc/hotcart-redis.conf", "--protected-mode", "no"]
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 5s
      start_period: 1m

  kafka:
    image: apache/kafka:4.4.0
    # Any variable makes the image drop its own settings, so all are given.
    environment:
      CLUSTER_ID: aG90Y2FydC1sb2NhbC0wMQ
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: 1
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      # Each check starts a JVM, hence the long interval.
      test: ["CMD", "/opt/kafka/bin/kafka-topics.sh", "--bootstrap-server", "127.0.0.1:19092", "--list"]
      interval: 20s
      timeout: 20s
      start_period: 15m

  # It delivers nothing, and shows the shop's mail on its page.
  mail:
    image: axllent/mailpit:v1.30
    ports:
      - "127.0.0.1:${HOTCART_MAILPIT_PORT:-8025}:8025"
    environment:
      MP_DISABLE_VERSION_CHECK: "true"
      MP_SMTP_DISABLE_RDNS: "true"

  # docker compose run --rm loadtest
  loadtest:
    profiles: [loadtest]
    build:
      context: .
      target: loadtest
    command: ["load", "flash-sale", "--url", "http://app:8080"]
    env_file:
      - path: .env
        required: false
    volumes:
      - loadtest:/home/hotcart
    depends_on:
      app:
        condition: service_healthy

  # docker compose --profile metrics up
  prometheus:
    profiles: [metrics]
    build: {context: infra, target: prometheus}
    volumes:
      - prometheus:/prometheus

  grafana:
    profiles: [metrics]
    build: {context: infra, target: grafana}
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/hotcart.json
    depends_on: [prometheus]

volumes:
  prometheus:
  mysql:
  redis:
  kafka:
  loadtest:
