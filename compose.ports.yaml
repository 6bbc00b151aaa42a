# The servers on loopback, for your own tools: docker compose -f compose.yaml -f compose.ports.yaml up
services:
  mysql:
    ports:
      - "127.0.0.1:${HOTCART_MYSQL_PORT:-3306}:3306"

  redis:
    ports:
      - "127.0.0.1:${HOTCART_REDIS_PORT:-6379}:6379"

  kafka:
    ports:
      - "127.0.0.1:${HOTCART_KAFKA_PORT:-9092}:9092"
    # A broker tells its clients where to connect, so those outside Docker need a listener of their own.
    environment:
      KAFKA_LISTENERS: INSIDE://:19092,OUTSIDE://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,OUTSIDE://127.0.0.1:${HOTCART_KAFKA_PORT:-9092}
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
