package pingpong.gateway.dispatch.rules;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.MessageDigests;
import pingpong.gateway.catalog.Source;

/**
 * What one notification says about its order, as far as that can be read.
 *
 * @param status null if it cannot be read, or is not one of the kind's
 * @param occurrence null if it cannot be read
 * @param content equal for two notifications only if every catalogue would judge them alike; empty if not known
 * @param msg known for a push that can be read
 * @param readBefore values that an earlier catalogue read in it, and this one does not. They can dispute, but not vouch
 */
public record NotificationFacts(
        long id,
        Instant receivedAt,
        Source source,
        @Nullable String status,
        @Nullable BigDecimal occurrence,
        Map<String, String> fields,
        String content,
        MessageDigests msg,
        Map<String, String> readBefore) {

    public NotificationFacts remembering(@Nullable NotificationFacts earlier) {
        if (earlier == null) {
            return this;
        }
        Map<String, String> lost = new LinkedHashMap<>(earlier.readBefore);
        lost.putAll(earlier.fields);
        lost.keySet().removeAll(fields.keySet());
        return new NotificationFacts(id, receivedAt, source, status, occurrence, fields, content, msg, lost);
    }

    /** The registered money that it has to carry, as every pushed result but a failure does, and does not. */
    List<String> moneyLacking(Kind kind, Map<String, String> registered) {
        return source == Source.PUSH && status != null && kind.isResult(status) && !kind.isFailure(status)
                ? kind.money().lackingInPush(registered, fields)
                : List.of();
    }

    public boolean saysNothing() {
        return status == null && fields.isEmpty() && readBefore.isEmpty();
    }
}
