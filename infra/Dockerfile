# The servers of the Compose files, with their settings built in. A mounted file would keep the checkout's mode:
# MySQL ignores one from Windows (0777), and no server can read one made under umask 077.
# --chmod also applies to the folders that a COPY makes, so those get 755.

FROM mysql:8.4 AS mysql
COPY --chmod=644 mysql/my.cnf /etc/mysql/conf.d/hotcart.cnf
COPY --chmod=644 mysql/demo.cnf /etc/mysql/conf.d/hotcart-demo.cnf

# The image's own first start would write to the binary log, and needs a server that is not read-only.
FROM mysql AS mysql-member
COPY --chmod=644 mysql/group.cnf /etc/mysql/conf.d/hotcart-group.cnf
COPY --chmod=644 mysql/member.sql /etc/hotcart-member.sql
ENTRYPOINT ["bash", "-ec", "[ -d /var/lib/mysql/mysql ] || mysqld --user=mysql --initialize-insecure; \
    exec mysqld --user=mysql --init-file=/etc/hotcart-member.sql \"$@\"", "mysqld"]

FROM mysql:8.4 AS mysql-production
COPY --chmod=644 mysql/my.cnf /etc/mysql/conf.d/hotcart.cnf
COPY --chmod=644 mysql/production.cnf /etc/mysql/conf.d/hotcart-production.cnf

# For its clients. A new volume takes its owner from the folder.
FROM mysql:8.4 AS backup
COPY --chmod=755 production/backup /usr/local/bin/backup
RUN install --directory --owner=mysql --mode=700 /backups
USER mysql
ENTRYPOINT ["backup"]

FROM caddy:2.11-alpine AS caddy
COPY --chmod=644 production/Caddyfile /etc/caddy/Caddyfile

FROM redis:8.8 AS redis
COPY --chmod=644 redis/redis.conf /etc/hotcart-redis.conf

FROM nginx:1.30-alpine AS nginx
COPY --chmod=644 nginx/nginx.conf /etc/nginx/nginx.conf

FROM prom/prometheus:v3.5.0 AS prometheus
COPY --chmod=644 prometheus/prometheus.yml /etc/prometheus/prometheus.yml

FROM grafana/grafana:12.1.0 AS grafana
COPY --chmod=755 grafana/provisioning /etc/grafana/provisioning
COPY --chmod=755 grafana/dashboards /etc/grafana/dashboards
