package pingpong.gateway.esb;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;

/** Stands in for Docker's name server, on loopback: "gateways" is the addresses of the nodes that run. */
final class DockerDns implements AutoCloseable {
    private static final int HEADER = 12;
    private static final String GATEWAYS = "\010gateways\0";

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private volatile List<String> running;

    DockerDns(String... addresses) throws IOException {
        setRunning(addresses);
        Thread thread = new Thread(this::serve, "docker-dns");
        thread.setDaemon(true);
        thread.start();
    }

    void setRunning(String... addresses) {
        running = List.of(addresses);
    }

    int port() {
        return socket.getLocalPort();
    }

    private void serve() {
        try {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[512], 512);
                socket.receive(packet);
                packet.setLength(answer(packet.getData(), packet.getLength()));
                socket.send(packet);
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    /** Turns the question into its answer, as RFC 1035 lays it out, and returns the new length. */
    private int answer(byte[] message, int length) throws IOException {
        boolean known = new String(message, HEADER, length - HEADER, US_ASCII).startsWith(GATEWAYS);
        List<String> addresses = known ? running : List.of();
        ByteBuffer answer = ByteBuffer.wrap(message).position(length);
        answer.putShort(2, (short) (addresses.isEmpty() ? 0x8183 : 0x8180)).putShort(6, (short) addresses.size());
        for (String address : addresses) {
            // The question's name, type A, class IN, Docker's time to live, and four bytes of address.
            answer.putShort((short) (0xC000 | HEADER))
                    .putShort((short) 1)
                    .putShort((short) 1)
                    .putInt(600);
            answer.putShort((short) 4).put(InetAddress.getByName(address).getAddress());
        }
        return answer.position();
    }

    @Override
    public void close() {
        socket.close();
    }
}
