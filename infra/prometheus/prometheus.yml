global:
  scrape_interval: 5s

scrape_configs:
  - job_name: hotcart
    metrics_path: /actuator/prometheus
    authorization:
      # The demo profile's HOTCART_METRICS_TOKEN.
      credentials: hotcart-demo-metrics
    # Finds every instance, however many Compose runs.
    dns_sd_configs:
      - names: [app]
        type: A
        port: 8080
