package dev.hotcart.app.warmup;

import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.AbstractProtocol;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/**
 * Keeps the shop's port closed while the instance starts. Until then Tomcat listens on some port of loopback. Readiness
 * alone would not keep buyers away, as a balancer such as nginx does not ask for it.
 */
@Component
@Profile("!rehearsal")
class ShopPort implements TomcatConnectorCustomizer {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private @Nullable Connector connector;
    private @Nullable InetAddress address;
    private int port;

    /** A port of 0 is left alone: no one can know it yet. */
    @Override
    public void customize(Connector wanted) {
        connector = wanted;
        address = protocol().getAddress();
        port = wanted.getPort();
        if (port != 0) {
            listenOn(LOOPBACK, 0);
        }
    }

    void open() {
        if (port != 0) {
            try {
                requireNonNull(connector).stop();
                listenOn(address, port);
                connector.start();
            } catch (LifecycleException e) {
                throw new PortInUseException(port, e);
            }
            LoggerFactory.getLogger(ShopPort.class).info("Warmed up, and now listening on port {}", port);
        }
    }

    private void listenOn(@Nullable InetAddress nextAddress, int nextPort) {
        protocol().setAddress(nextAddress);
        requireNonNull(connector).setPort(nextPort);
    }

    private AbstractProtocol<?> protocol() {
        return (AbstractProtocol<?>) requireNonNull(connector).getProtocolHandler();
    }
}
