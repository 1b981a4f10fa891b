package pingpong.gateway.sandbox;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Ledger.Count;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.settings.http.HttpCaller;
import pingpong.gateway.settings.http.HttpReply;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Makes one attempt at a push, to each of the callback addresses in turn. */
final class Courier {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final HttpCaller http = new HttpCaller(PATIENCE, 1 << 20);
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
        HttpCall request = HttpCall.json("POST", url, body).with(signatures.sign(url, body, Instant.now()));
        try {
            HttpReply response = http.send(request);
            JsonNode answer = Json.EXACT.readTree(response.body());
            boolean success = response.status() == 200
                    && answer.path("code").asInt(0) == 200
                    && answer.path("message").asString("").equals("SUCCESS");
            return success ? Count.ACKNOWLEDGED : Count.REFUSED;
        } catch (JacksonException e) {
            return Count.REFUSED;
        } catch (SocketTimeoutException e) {
            return Count.TIMED_OUT;
        } catch (IOException e) {
            return Count.UNREACHED;
        }
    }
}
