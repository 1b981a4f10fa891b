package pingpong.gateway.settings.tracing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** Takes OTLP over HTTP on loopback, and reads the spans from the protobuf by their field numbers. */
final class OtlpCollector implements AutoCloseable {
    private final HttpServer server;
    private final List<byte[]> exports = new CopyOnWriteArrayList<>();

    record ExportedSpan(
            String node,
            String trace,
            String id,
            String parent,
            String name,
            boolean failed,
            Map<String, String> attributes) {}

    OtlpCollector() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 10);
        server.createContext("/v1/traces", exchange -> {
            try (exchange) {
                exports.add(exchange.getRequestBody().readAllBytes());
                exchange.sendResponseHeaders(200, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/traces";
    }

    /** Every byte that it was sent. */
    String text() {
        return exports.stream().map(bytes -> new String(bytes, UTF_8)).collect(Collectors.joining());
    }

    List<ExportedSpan> spans() {
        List<ExportedSpan> spans = new ArrayList<>();
        for (byte[] export : exports) {
            for (byte[] ofResource : fields(export, 1)) {
                String node = attributes(field(ofResource, 1), 1).get("service.instance.id");
                fields(ofResource, 2).stream()
                        .flatMap(ofScope -> fields(ofScope, 2).stream())
                        .forEach(span -> spans.add(new ExportedSpan(
                                node,
                                HexFormat.of().formatHex(field(span, 1)),
                                HexFormat.of().formatHex(field(span, 2)),
                                HexFormat.of().formatHex(field(span, 4)),
                                new String(field(span, 5), UTF_8),
                                Arrays.equals(field(field(span, 15), 3), new byte[] {2}),
                                attributes(span, 9))));
            }
        }
        return spans;
    }

    private static Map<String, String> attributes(byte[] message, int number) {
        return fields(message, number).stream()
                .collect(Collectors.toMap(
                        pair -> new String(field(pair, 1), UTF_8),
                        pair -> new String(field(field(pair, 2), 1), UTF_8)));
    }

    private static byte[] field(byte[] message, int number) {
        return fields(message, number).stream().findFirst().orElse(new byte[0]);
    }

    /** A number is given as its lowest byte. */
    private static List<byte[]> fields(byte[] message, int number) {
        List<byte[]> values = new ArrayList<>();
        ByteBuffer rest = ByteBuffer.wrap(message);
        while (rest.hasRemaining()) {
            int tag = (int) varint(rest);
            byte[] value = switch (tag & 7) {
                case 0 -> new byte[] {(byte) varint(rest)};
                case 1 -> next(rest, 8);
                case 2 -> next(rest, (int) varint(rest));
                default -> next(rest, 4);
            };
            if (tag >> 3 == number) {
                values.add(value);
            }
        }
        return values;
    }

    private static byte[] next(ByteBuffer rest, int length) {
        byte[] bytes = new byte[length];
        rest.get(bytes);
        return bytes;
    }

    private static long varint(ByteBuffer rest) {
        byte first = rest.get();
        return first >= 0 ? first : (first & 0x7f) | (varint(rest) << 7);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
