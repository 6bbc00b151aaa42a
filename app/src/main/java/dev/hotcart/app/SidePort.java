package dev.hotcart.app;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.stereotype.Component;

/** A second port on loopback, served like the shop's own, which can be open while that one is still closed. */
@Component
class SidePort implements TomcatConnectorCustomizer {
    interface Visit {
        void to(URI root) throws IOException, InterruptedException;
    }

    private static final String LOOPBACK = "127.0.0.1";

    private final WebServerApplicationContext context;
    private @Nullable Connector main;

    SidePort(WebServerApplicationContext context) {
        this.context = context;
    }

    @Override
    public void customize(Connector connector) {
        main = connector;
    }

    void openFor(Visit visit) throws IOException, InterruptedException, LifecycleException {
        var side = new Connector(requireNonNull(main).getProtocolHandlerClassName());
        side.getProtocolHandler().setExecutor(main.getProtocolHandler().getExecutor());
        side.setProperty("address", LOOPBACK);
        side.setPort(0);
        var service = ((TomcatWebServer) requireNonNull(context.getWebServer()))
                .getTomcat()
                .getService();
        service.addConnector(side);
        try {
            visit.to(URI.create("http://%s:%d".formatted(LOOPBACK, side.getLocalPort())));
        } finally {
            service.removeConnector(side);
            side.destroy();
        }
    }
}
