package pingpong.gateway.sandbox;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import pingpong.gateway.sandbox.Ledger.Count;
import pingpong.gateway.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Makes one attempt at a push, to each of the callback addresses in turn. */
final class Courier {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private final AtomicInteger turn = new AtomicInteger();
    private volatile List<URI> urls = List.of();

    void sendTo(List<URI> urls) {
        for (URI url : urls) {
            if (url.getHost() == null || !List.of("http", "https").contains(String.valueOf(url.getScheme()))) {
                throw new IllegalArgumentException(
                        "A callback address begins with http:// or https:// and names a host, unlike '" + url + "'");
            }
        }
        this.urls = List.copyOf(urls);
    }

    /** Answers ACKNOWLEDGED, REFUSED, TIMED_OUT or UNREACHED. */
    Count post(byte[] body, Signatures signatures) throws InterruptedException {
        List<URI> choices = urls;
        if (choices.isEmpty()) {
            return Count.UNREACHED;
        }
        URI url = choices.get(Math.floorMod(turn.getAndIncrement(), choices.size()));
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        signatures.sign(url, body, Instant.now()).forEach(request::header);
        try {
            HttpResponse<byte[]> response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            JsonNode answer = Json.EXACT.readTree(response.body());
            boolean success = response.statusCode() == 200
                    && answer.path("code").asInt(0) == 200
                    && answer.path("message").asString("").equals("SUCCESS");
            return success ? Count.ACKNOWLEDGED : Count.REFUSED;
        } catch (JacksonException e) {
            return Count.REFUSED;
        } catch (HttpTimeoutException e) {
            return Count.TIMED_OUT;
        } catch (IOException e) {
            return Count.UNREACHED;
        }
    }
}
