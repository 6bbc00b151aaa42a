# Defaults for every module. docs/configuration.md lists the settings meant to be changed.

hotcart:
  mysql:
    # MySQL drops a connection that is silent for this long, so a frozen instance cannot keep its row locks.
    silence-seconds: 3
    answer-millis: 4000
    # On a group, each transaction first makes sure that its member is up to date. A single server ignores it.
    consistency: BEFORE
  bot-check.url: https://challenges.cloudflare.com/turnstile/v0/siteverify
  draw:
    beacon-urls: https://api.drand.sh,https://api2.drand.sh,https://api3.drand.sh,https://drand.cloudflare.com
    beacon-delay: 30s
  rate-limit:
    enabled: true
    requests: { quota: 5000, window: 10s }
    failed-logins: { quota: 10, window: 15m }
    sign-ups: { quota: 100, window: 1m }
    unknown-tokens: { quota: 200, window: 10s }
    wrong-coupons: { quota: 20, window: 15m }
    link-mails: { quota: 5, window: 1h }
    link-requests: { quota: 100, window: 1m }
  # Costly work that is not checkout: how many may run at once on an instance, and how long one waits for its turn.
  limits:
    address-changes: { width: 2, max-wait: 2s }
    audits: { width: 2, max-wait: 4s }
    best-sellers: { width: 4, max-wait: 1s }
    bot-checks: { width: 64, max-wait: 1s }
    cart-orders: { width: 4, max-wait: 3s }
    cart-prices: { width: 4, max-wait: 2s }
    coupon-lookups: { width: 2, max-wait: 2s }
    drop-lists: { width: 2, max-wait: 2s }
    drop-reminders: { width: 4, max-wait: 2s }
    entry-lists: { width: 2, max-wait: 2s }
    entry-withdrawals: { width: 2, max-wait: 2s }
    exports: { width: 2, max-wait: 2s }
    image-reads: { width: 4, max-wait: 3s }
    image-uploads: { width: 2, max-wait: 3s }
    import-uploads: { width: 2, max-wait: 0s }
    invitation-uploads: { width: 1, max-wait: 2s }
    invoices: { width: 2, max-wait: 2s }
    most-viewed: { width: 4, max-wait: 1s }
    order-lists: { width: 6, max-wait: 3s }
    packing-slips: { width: 2, max-wait: 2s }
    page-reads: { width: 4, max-wait: 2s }
    payment-pages: { width: 32, max-wait: 0s }
    product-lists: { width: 4, max-wait: 2s }
    quotes: { width: 4, max-wait: 2s }
    redis-reports: { width: 1, max-wait: 3s }
    returns: { width: 4, max-wait: 2s }
    shipment-uploads: { width: 2, max-wait: 2s }
    stock-reads: { width: 4, max-wait: 2s }
    store-reads: { width: 4, max-wait: 2s }
    tax-reports: { width: 2, max-wait: 3s }
    wishlists: { width: 4, max-wait: 2s }
    # These keep a core busy, so they also rest while checkout is busy.
    draw-endings: { width: 1, max-wait: 3300ms, heavy: true }
    drop-results: { width: 1, max-wait: 3300ms, heavy: true }
    image-scaling: { width: 1, max-wait: 30s, heavy: true }
    import: { width: 1, max-wait: 3300ms, heavy: true }
    large-bodies: { per-core: 0.5, max-wait: 3300ms, heavy: true }
    large-order-pages: { width: 2, max-wait: 3300ms, heavy: true }
    large-quotes: { width: 1, max-wait: 3300ms, heavy: true }
    passwords: { per-core: 1, max-wait: 3300ms, heavy: true }
    product-export: { width: 2, max-wait: 3300ms, heavy: true }
    sitemap: { width: 1, max-wait: 3300ms, heavy: true }

server:
  forward-headers-strategy: native
  tomcat:
    # Without this, Tomcat would believe X-Forwarded-For from any private address.
    remoteip.internal-proxies: ${hotcart.trusted-proxies:}
    max-keep-alive-requests: -1
    max-connections: 12000
    accept-count: 4096
    # Sets of buffers, for the requests in flight and those that wait aside. A rush would otherwise allocate 100 KB for each.
    processor-cache: 1024
    connection-timeout: 20s

spring:
  application.name: hotcart
  main.banner-mode: "off"
  threads.virtual.enabled: true
  lifecycle.timeout-per-shutdown-phase: 10s
  autoconfigure.exclude: org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
  web.locale: en
  web.locale-resolver: fixed
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  servlet:
    multipart.enabled: false
    # Bodies are read as bytes.
    encoding.enabled: false

  mail.properties:
    mail.smtp.starttls.enable: true
    mail.smtp.connectiontimeout: 5000
    # A server that is only slow may have taken the mail, so giving up early would send it twice.
    mail.smtp.timeout: 120000
    mail.smtp.quitwait: false

  datasource:
    url: jdbc:mysql://localhost:3306/hotcart
    username: hotcart
    hikari:
      pool-name: mysql
      maximum-pool-size: 32
      minimum-idle: 12
      connection-timeout: 1500
      validation-timeout: 1000
      transaction-isolation: TRANSACTION_READ_COMMITTED
      data-source-properties:
        connectTimeout: 1500
        socketTimeout: ${hotcart.mysql.answer-millis}
        connectionTimeZone: UTC
        treatMysqlDatetimeAsTimestamp: true
        rewriteBatchedStatements: true
        useLocalSessionState: true
        # Parsing Hibernate's long statements again took a sixth of a payment's time.
        cachePrepStmts: true
        prepStmtCacheSize: 100
        prepStmtCacheSqlLimit: 2048
        # eq_range_index_dive_limit: a long IN list is estimated from the index, not from statistics that may be old.
        sessionVariables: wait_timeout=${hotcart.mysql.silence-seconds},net_read_timeout=${hotcart.mysql.silence-seconds},net_write_timeout=${hotcart.mysql.silence-seconds},innodb_lock_wait_timeout=2,eq_range_index_dive_limit=0,group_replication_consistency='${hotcart.mysql.consistency}'
        netTimeoutForStreamingResults: 0

  flyway:
    # A connection of its own, without the pool's short timeouts. It waits two minutes for a late MySQL.
    driver-class-name: dev.hotcart.common.mysql.PrimaryDriver
    url: ${spring.datasource.url}
    user: ${spring.datasource.username}
    password: ${spring.datasource.password:}
    connect-retries: 40
    connect-retries-interval: 1s
    # Each module dates its own migrations.
    out-of-order: true
    # In place of "*:future", with which it would start on a newer schema and sell without the rules that came with it.
    ignore-migration-patterns: "*:ignored"

  data.jpa.repositories.enabled: false
  jpa:
    open-in-view: false
    properties:
      jakarta.persistence:
        database-product-name: MySQL
        database-major-version: 8
        database-minor-version: 4
        validation.mode: none
      hibernate:
        boot.allow_jdbc_metadata_access: false
        jdbc.batch_size: 250
        order_inserts: true
        order_updates: true

  kafka:
    bootstrap-servers: localhost:9092
    producer:
      acks: all
      batch-size: 256KB
      properties:
        # The outbox tries again, so the producer may give up early.
        max.block.ms: 3000
        request.timeout.ms: 3000
        delivery.timeout.ms: 5000
        # A new partition can refuse the first batch and accept the second, after which the first can only time out.
        max.in.flight.requests.per.connection: 1
    consumer:
      auto-offset-reset: earliest
      max-poll-records: 1000
      # An event ends this wait at once.
      fetch-max-wait: 2s
      properties:
        # How long a dead instance's partitions wait.
        session.timeout.ms: 6000
        heartbeat.interval.ms: 2000
        # Also how often each consumer's heartbeat thread wakes.
        retry.backoff.ms: 1000
        allow.auto.create.topics: false

management:
  endpoints.web.exposure.include: health,prometheus
  observations:
    # They are only for traces: the shop times its requests more cheaply itself. Each poll would be a span too.
    enable: { all: "${hotcart.tracing.enabled:false}", tasks.scheduled: false }
    long-task-timer.enabled: false
  opentelemetry:
    enabled: ${hotcart.tracing.enabled:false}
    tracing.export.otlp.endpoint: ${hotcart.tracing.endpoint:http://localhost:4318/v1/traces}
  tracing:
    export.enabled: ${hotcart.tracing.enabled:false}
    sampling.probability: ${hotcart.tracing.sample:0.1}
    baggage.enabled: false
  health.db.enabled: false
  health.mail.enabled: false
  endpoint.health:
    show-components: always
    status.order: down, out-of-service, degraded, up, unknown

springdoc:
  default-produces-media-type: application/json
  writer-with-order-by-keys: true
  swagger-ui:
    path: /docs
    persist-authorization: true
    tags-sorter: alpha

logging:
  pattern.correlation: "%replace([%X{requestId}] ){'\\[\\] ', ''}"
  level:
    # The shop says once that a server is down and once that it is back. These would say it for every call.
    com.zaxxer.hikari: error
    org.apache.kafka: "off"
    org.apache.lucene: error
    org.hibernate: error
    org.hibernate.orm.jdbc.error: "off"
    org.redisson: "off"
    org.springframework.kafka: "off"
    org.springframework.transaction.support.TransactionTemplate: "off"
    org.springdoc: error
