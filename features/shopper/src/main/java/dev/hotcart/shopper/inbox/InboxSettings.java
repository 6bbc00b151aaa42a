package dev.hotcart.shopper.inbox;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param streamsPerInstance each keeps about 100 KB of Tomcat's buffers
 * @param heartbeat how often a quiet stream is written to, checks its session, and looks for news it was not woken for
 * @param streamLifetime after which the client must connect again, so that a new instance gets its share
 */
@ConfigurationProperties("hotcart.inbox")
record InboxSettings(
        @DefaultValue("10") int streamsPerCustomer,
        @DefaultValue("1500") int streamsPerInstance,
        @DefaultValue("5s") Duration heartbeat,
        @DefaultValue("30m") Duration streamLifetime) {}
