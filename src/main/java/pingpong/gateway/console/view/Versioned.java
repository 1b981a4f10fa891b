package pingpong.gateway.console.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.dispatch.holds.OrderVersions;
import pingpong.gateway.dispatch.rules.Dispute;

/**
 * Something about an order, with how that order stands.
 *
 * @param version null for a notification that names no order
 */
public record Versioned<T>(@JsonUnwrapped T view, @Nullable String version, List<Dispute> disputes) {
    public static <T> Versioned<T> of(T view, OrderVersions.@Nullable Version order) {
        return order == null
                ? new Versioned<>(view, null, List.of())
                : new Versioned<>(view, order.version(), order.disputes());
    }
}
