package pingpong.gateway.catalog;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What can still be read of a notification that cannot be read as a whole.
 *
 * @param fields with {@link HiddenValues#UNREADABLE} for each value that is there and makes no sense
 */
public record LegiblePart(@Nullable String status, @Nullable BigDecimal occurrence, Map<String, String> fields)
        implements Serializable {
    public static final LegiblePart NOTHING = new LegiblePart(null, null, Map.of());
}
