# The throwaway shop on which a new instance rehearses. It is never the profile of a real one.

server:
  address: 127.0.0.1
  port: 0
  shutdown: immediate

hotcart:
  metrics.token: ""
  rate-limit:
    requests.quota: 1000000
    unknown-tokens.quota: 1000000

spring:
  main:
    log-startup-info: false
    register-shutdown-hook: false
    lazy-initialization: true
  autoconfigure.exclude:
    - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
    - org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration
  flyway.enabled: false
  datasource:
    # It leads nowhere: the pool is given its connection.
    url: "jdbc:none:"
    hikari:
      pool-name: rehearsal
      # A temporary table belongs to one connection.
      maximum-pool-size: 1
      minimum-idle: 1

management.metrics.use-global-registry: false
springdoc.api-docs.enabled: false
