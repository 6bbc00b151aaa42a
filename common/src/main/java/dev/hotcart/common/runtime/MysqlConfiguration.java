package dev.hotcart.common.runtime;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class MysqlConfiguration {

    /**
     * MySQL is told to drop a connection that falls silent for a few seconds, so that a frozen instance loses its row
     * locks. Idle connections must therefore be pinged more often than Hikari's setter allows.
     */
    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties properties) {
        HikariDataSource pool = new HikariDataSource() {
            @Override
            public long getKeepaliveTime() {
                return Duration.ofSeconds(1).toMillis();
            }
        };
        pool.setJdbcUrl(properties.determineUrl());
        pool.setUsername(properties.determineUsername());
        pool.setPassword(properties.determinePassword());
        return pool;
    }
}
