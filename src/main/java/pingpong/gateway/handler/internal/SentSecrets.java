package pingpong.gateway.handler.internal;

import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** What an attempt's calls have sent that may be a secret. An error page often quotes the request. */
public final class SentSecrets {
    /** Longest first, because one may be part of another. */
    private final Set<String> texts = new ConcurrentSkipListSet<>(
            Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    public void add(String text) {
        texts.add(text);
    }

    public String hideIn(String error) {
        String hidden = error;
        for (String text : texts) {
            hidden = hidden.replace(text, "…");
        }
        return hidden;
    }
}
