package pingpong.gateway.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands between a gateway and a server on loopback, and cuts or stalls their connections to order. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final int target;
    private volatile boolean down;
    private boolean stalled;

    public Relay(int target) throws IOException {
        this.target = target;
        background(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Closes every connection, and each new one until {@link #fix()}. */
    public void cut() {
        down = true;
        sockets.forEach(this::close);
    }

    /** Passes no byte on until {@link #fix()}. */
    public synchronized void stall() {
        stalled = true;
    }

    public void fix() {
        endCut();
        endStall();
    }

    public void endCut() {
        down = false;
    }

    public synchronized void endStall() {
        stalled = false;
        notifyAll();
    }

    private void accept() {
        while (!listener.isClosed()) {
            Socket client = null;
            try {
                client = listener.accept();
                if (down) {
                    throw new IOException("cut");
                }
                connect(client, new Socket(InetAddress.getLoopbackAddress(), target));
            } catch (IOException e) {
                close(client);
            }
        }
    }

    private void connect(Socket client, Socket server) {
        sockets.add(client);
        sockets.add(server);
        background(() -> pass(client, server));
        background(() -> pass(server, client));
    }

    private void pass(Socket from, Socket to) {
        byte[] buffer = new byte[32768];
        try {
            to.setTcpNoDelay(true);
            for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
                awaitFlow();
                to.getOutputStream().write(buffer, 0, count);
            }
        } catch (IOException | InterruptedException e) {
            // The other end learns of it by the close.
        } finally {
            close(from);
            close(to);
        }
    }

    private synchronized void awaitFlow() throws InterruptedException {
        while (stalled) {
            wait();
        }
    }

    private static void background(Runnable work) {
        Thread thread = new Thread(work, "relay");
        thread.setDaemon(true);
        thread.start();
    }

    private void close(Socket socket) {
        if (socket != null) {
            try (socket) {
                sockets.remove(socket);
            } catch (IOException e) {
                // It is closed either way.
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        fix();
        cut();
    }
}
