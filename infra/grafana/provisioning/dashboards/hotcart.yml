apiVersion: 1

providers:
  - name: Hotcart
    type: file
    options:
      path: /etc/grafana/dashboards
