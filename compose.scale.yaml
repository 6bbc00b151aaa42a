# Several instances behind nginx: docker compose -f compose.yaml -f compose.scale.yaml up
services:
  app:
    deploy:
      replicas: ${HOTCART_INSTANCES:-3}
    ports: !reset []
    environment:
      # Docker's address pools. The instances are not published, and nginx overwrites X-Forwarded-For.
      HOTCART_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  nginx:
    build: {context: infra, target: nginx}
    ports:
      - "127.0.0.1:${HOTCART_PORT:-8080}:8080"
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/actuator/health/readiness"]
      interval: 5s
      timeout: 5s
      start_period: 1m
    depends_on:
      app:
        condition: service_healthy

  loadtest:
    command: ["load", "flash-sale", "--url", "http://nginx:8080"]
    depends_on:
      nginx:
        condition: service_healthy
