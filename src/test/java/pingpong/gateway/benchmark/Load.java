package pingpong.gateway.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import pingpong.gateway.testing.Push;

/** Makes, signs and sends its requests on one thread, so as to take little of the machine. */
final class Load {
    static final int CONNECTIONS = 64;
    private static final int BODY_BYTES = 500;

    private final InetSocketAddress server;
    private final Iterator<String> requests;

    /** Each is about an order of its own, whose number is random. */
    Load(int port, RunLength length) {
        this(port, signed(port, padded(length)));
    }

    Load(int port, Stream<String> texts) {
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        requests = texts.iterator();
    }

    static Load of(int port, Stream<Push> pushes) {
        return new Load(port, signed(port, pushes));
    }

    private static Stream<Push> padded(RunLength length) {
        String padding = "x".repeat(BODY_BYTES - push("").body.length);
        return length.generate(1, () -> push(padding));
    }

    private static Stream<String> signed(int port, Stream<Push> pushes) {
        URI url = URI.create("http://127.0.0.1:" + port + "/notify/receive");
        return pushes.map(push -> {
            StringBuilder request = new StringBuilder("POST /notify/receive HTTP/1.1\r\n");
            push.headers(url, Instant.now()).forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
            request.append("content-type: application/json\r\ncontent-length: " + push.body.length + "\r\n\r\n");
            return request + new String(push.body, UTF_8);
        });
    }

    private static Push push(String holder) {
        String id = UUID.randomUUID().toString().replace("-", "");
        return Push.of("OPEN_APPLY_VA_RESULT", """
                {"partner_order_id":"%s","client_id":"c%s","order_status":"SUCCESS","va_account_info":\
                {"bank_name":"Example Bank","account_no":"0123456789","iban":"DE00123456780123456789",\
                "currency":"EUR","holder_name":"%s"}}""".formatted(id, id.substring(24), holder));
    }

    /** Each connection sends its next request as soon as it has an answer. One that the server closes is reopened. */
    Answers closedLoop(int connections) throws IOException {
        try (Selector selector = Selector.open()) {
            List<Caller> callers = new ArrayList<>();
            for (int n = 0; n < connections; n++) {
                callers.add(new Caller(selector));
            }
            Answers answers = new Answers();
            int unanswered = 0;
            for (Caller caller : callers) {
                unanswered += caller.sendNext() ? 1 : 0;
            }
            while (unanswered > 0) {
                assertThat(selector.select(30_000)).as("answers within 30 s").isPositive();
                for (SelectionKey key : selector.selectedKeys()) {
                    Caller caller = (Caller) key.attachment();
                    if (caller.read(answers) && !caller.sendNext()) {
                        unanswered--;
                    }
                }
                selector.selectedKeys().clear();
            }
            return answers;
        }
    }

    /** One request at each tick. */
    Answers steady(int perSecond) throws IOException {
        try (Selector selector = Selector.open()) {
            Caller caller = new Caller(selector);
            Answers answers = new Answers();
            for (long due = System.nanoTime(); requests.hasNext(); due += 1_000_000_000L / perSecond) {
                LockSupport.parkNanos(due - System.nanoTime());
                caller.sendNext();
                do {
                    selector.select();
                    selector.selectedKeys().clear();
                } while (!caller.read(answers));
            }
            caller.sendNext();
            return answers;
        }
    }

    private final class Caller {
        private final Selector selector;
        private final ByteBuffer answer = ByteBuffer.allocate(4096);
        private SocketChannel channel;
        private long sentAt;

        Caller(Selector selector) throws IOException {
            this.selector = selector;
            connect();
        }

        private void connect() throws IOException {
            channel = SocketChannel.open(server);
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
        }

        /** False if none is left. */
        boolean sendNext() throws IOException {
            if (!requests.hasNext()) {
                channel.close();
                return false;
            }
            ByteBuffer request = ByteBuffer.wrap(requests.next().getBytes(UTF_8));
            sentAt = System.nanoTime();
            if (!channel.isOpen()) {
                connect();
            }
            while (request.hasRemaining()) {
                channel.write(request);
            }
            return true;
        }

        /** Whether the answer is whole: each is one flat JSON object, which may come in chunks. */
        boolean read(Answers answers) throws IOException {
            if (channel.read(answer) < 0) {
                throw new IOException("The server closed a connection without an answer");
            }
            String text = new String(answer.array(), 0, answer.position(), ISO_8859_1);
            if (!text.endsWith(text.contains("Transfer-Encoding: chunked") ? "\r\n0\r\n\r\n" : "}")) {
                return false;
            }
            answers.add(Integer.parseInt(text.substring(9, 12)), sentAt);
            answer.clear();
            if (text.contains("Connection: close")) {
                channel.close();
            }
            return true;
        }
    }
}
