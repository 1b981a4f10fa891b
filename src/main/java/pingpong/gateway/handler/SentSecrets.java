package pingpong.gateway.handler;

import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What an attempt's calls have sent that may be a secret. An error page often quotes the request. */
public final class SentSecrets {
    private final Queue<Supplier<Stream<String>>> calls = new ConcurrentLinkedQueue<>();

    /** @param secrets is asked only if the attempt fails */
    public void add(Supplier<Stream<String>> secrets) {
        calls.add(secrets);
    }

    public String hideIn(String error) {
        // Longest first, because one may be part of another.
        List<String> texts = calls.stream()
                .flatMap(Supplier::get)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
        String hidden = error;
        for (String text : texts) {
            hidden = hidden.replace(text, "…");
        }
        return hidden;
    }
}
