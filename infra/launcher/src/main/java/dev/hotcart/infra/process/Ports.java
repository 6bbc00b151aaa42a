package dev.hotcart.infra.process;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.InfraException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** TCP ports on loopback. */
public final class Ports {

    // Below the range that outgoing connections draw from, so none takes the port of a server that is down.
    private static final int FIRST = 12_000;
    private static final int END = 22_000;
    private static final int FIRST_FOR_INSTANCES = 10_000;
    private static final int TIMEOUT_MILLIS = 2_000;

    private Ports() {}

    public static int pickFree(IntPredicate suitable) {
        return pickFree(FIRST, END, suitable);
    }

    /** The first of so many in a row, below the servers' range: theirs are chosen later, while these are still free. */
    public static int pickRowForInstances(int count) {
        return pickFree(
                FIRST_FOR_INSTANCES,
                FIRST - count,
                first -> IntStream.range(first, first + count).allMatch(Ports::isFree));
    }

    private static int pickFree(int first, int end, IntPredicate suitable) {
        return ThreadLocalRandom.current()
                .ints(1_000, first, end)
                .filter(port -> suitable.test(port) && isFree(port))
                .findFirst()
                .orElseThrow(() -> new InfraException("No port from %d to %d is free.".formatted(first, end)));
    }

    public static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(address(port));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    /** Connects with a short limit on connecting and on each read. */
    public static Socket connect(int port) throws IOException {
        var socket = new Socket();
        socket.setSoTimeout(TIMEOUT_MILLIS);
        socket.connect(address(port), TIMEOUT_MILLIS);
        return socket;
    }

    private static InetSocketAddress address(int port) {
        return new InetSocketAddress(Endpoint.loopback(port).host(), port);
    }
}
