# These secrets are public. Never use the demo profile on a shop that others can reach.
hotcart:
  admin:
    email: admin@example.com
    password: hotcart-demo
  webhook.secret: whsec_aG90Y2FydC1kZW1vLXdlYmhvb2stc2VjcmV0
  webhooks.allow-private: true
  metrics.token: hotcart-demo-metrics
  order.address-optional: true
  # The demo runs offline, so its draws and lines use a seed of its own.
  draw.beacon-urls: ""
  mail:
    from: shop@example.com
    # Mailpit has no limits.
    connections: 4
    per-second: 50
  shop.url: http://127.0.0.1:${server.port:8080}
