package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.database.Sql;

/**
 * The settings from which the keys of an event type's results are made.
 *
 * @param orderNo null if no start of the gateway has recorded it yet
 * @param occurrence empty if the kind has none
 * @param replacedAt null while it is in use
 */
record KindIdentity(
        String eventType,
        String kind,
        @Nullable String orderNo,
        String occurrence,
        @Nullable Instant replacedAt) {
    static KindIdentity of(String eventType, Kind kind) {
        KindSettings settings = kind.settings();
        return new KindIdentity(
                eventType,
                kind.name(),
                settings.orderNo(),
                requireNonNullElse(settings.occurrence(), "").strip(),
                null);
    }

    static List<KindIdentity> stored(JdbcClient sql) {
        return sql.sql("SELECT * FROM gateway.kind_identity ORDER BY event_type, replaced_at")
                .query((row, n) -> new KindIdentity(
                        row.getString("event_type"),
                        row.getString("kind"),
                        row.getString("order_no"),
                        row.getString("occurrence"),
                        Sql.instantOrNull(row, "replaced_at")))
                .list();
    }

    boolean hasOtherPathsThan(KindIdentity other) {
        return orderNo != null && !(orderNo.equals(other.orderNo) && occurrence.equals(other.occurrence));
    }
}
