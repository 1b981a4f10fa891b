package pingpong.gateway.dispatch;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Source;

/**
 * What one notification says about its order, as far as that can be read.
 *
 * @param status null if it cannot be read, or is not one of the kind's
 * @param occurrence null if it cannot be read
 * @param content equal for two notifications only if every catalogue would judge them alike; empty if not known
 */
record NotificationFacts(
        long id,
        Instant receivedAt,
        Source source,
        @Nullable String status,
        @Nullable BigDecimal occurrence,
        Map<String, String> fields,
        String content) {}
