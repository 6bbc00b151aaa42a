# Three MySQL members and three Kafka brokers: docker compose -f compose.yaml -f compose.replicated.yaml up
# They have volumes of their own. Another up rejoins a member that has died.
x-member: &member
  build: {context: infra, target: mysql-member}
  healthcheck:
    test: ["CMD", "mysql", "--host=127.0.0.1", "--user=hotcart", "--password=hotcart", "--execute=SELECT 1"]
    interval: 5s
    timeout: 5s
    start_period: 15m
  stop_grace_period: 60s

x-broker: &broker
  extends: {file: compose.yaml, service: kafka}

x-broker-settings: &broker-settings
  KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka-1:9093,2@kafka-2:9093,3@kafka-3:9093
  KAFKA_DEFAULT_REPLICATION_FACTOR: 3
  KAFKA_MIN_INSYNC_REPLICAS: 2
  KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 3
  # Compacted early, the offsets load in a moment. A change of leader during that load can hang the consumers.
  KAFKA_OFFSETS_TOPIC_SEGMENT_BYTES: 1048576

services:
  app:
    environment:
      SPRING_DATASOURCE_URL: jdbc:mysql://mysql-1:3306,mysql-2:3306,mysql-3:3306/hotcart?allowPublicKeyRetrieval=true&sslMode=DISABLED
      SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka-1:19092,kafka-2:19092,kafka-3:19092
    depends_on: !override
      group: {condition: service_completed_successfully}
      redis: {condition: service_healthy}
      kafka-1: {condition: service_healthy}
      kafka-2: {condition: service_healthy}
      kafka-3: {condition: service_healthy}

  mysql: !reset null
  kafka: !reset null

  # Forms or mends the group, with the launcher's code, and ends.
  group:
    build: {context: ., target: loadtest}
    entrypoint: ["java", "-cp", "/opt/loadtest/lib/*", "dev.hotcart.infra.group.FormGroup"]
    command: ["mysql-1:3306", "mysql-2:3306", "mysql-3:3306"]
    environment:
      MYSQL_USER: hotcart
      MYSQL_PASSWORD: hotcart
    depends_on:
      mysql-1: {condition: service_healthy}
      mysql-2: {condition: service_healthy}
      mysql-3: {condition: service_healthy}

  mysql-1:
    <<: *member
    command:
      - --server-id=1
      - --report-host=mysql-1
      - --group-replication-local-address=mysql-1:3306
      - &seeds --group-replication-group-seeds=mysql-1:3306,mysql-2:3306,mysql-3:3306
    volumes: ["mysql-1:/var/lib/mysql"]

  mysql-2:
    <<: *member
    command: [--server-id=2, --report-host=mysql-2, "--group-replication-local-address=mysql-2:3306", *seeds]
    volumes: ["mysql-2:/var/lib/mysql"]

  mysql-3:
    <<: *member
    command: [--server-id=3, --report-host=mysql-3, "--group-replication-local-address=mysql-3:3306", *seeds]
    volumes: ["mysql-3:/var/lib/mysql"]

  kafka-1:
    <<: *broker
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: 1
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka-1:19092
    volumes: ["kafka-1:/var/lib/kafka/data"]

  kafka-2:
    <<: *broker
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: 2
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka-2:19092
    volumes: ["kafka-2:/var/lib/kafka/data"]

  kafka-3:
    <<: *broker
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: 3
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka-3:19092
    volumes: ["kafka-3:/var/lib/kafka/data"]

volumes:
  mysql-1:
  mysql-2:
  mysql-3:
  kafka-1:
  kafka-2:
  kafka-3:
