package dev.hotcart.common.web.admission;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketWrapperBase;

/** Tomcat's HTTP/1.1, which tells each {@link AdmissionState} of its socket, and reserves room for the requests whose headers are incomplete. */
public class AdmissionProtocol extends Http11NioProtocol {

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            private Runnable endReservation = () -> {};

            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                endReservation.run();
                AdmissionState admission = AdmissionState.current().orElseThrow();
                SocketChannel channel = ((NioChannel) socket.getSocket()).getIOChannel();
                admission.disconnectWith(() -> shutDown(channel));
                SocketState state = super.service(socket);
                if (state == SocketState.LONG && !isAsync()) {
                    endReservation = admission.keepReservation();
                }
                return state;
            }
        };
    }

    /** Wakes whoever waits on the socket, and leaves the closing to Tomcat. Closing it here would wake no one. */
    private static void shutDown(SocketChannel channel) {
        try {
            channel.shutdownInput().shutdownOutput();
        } catch (IOException _) {
            // The client has gone by itself.
        }
    }
}
