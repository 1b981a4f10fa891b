package pingpong.gateway.signals;

import static pingpong.gateway.database.Sql.time;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.internal.StoredWaits;
import pingpong.gateway.text.Text;

/** Sends each change of an alert once for the whole cluster. One that the route fails on is offered again. */
final class TellAlerts {
    private static final Logger log = LoggerFactory.getLogger(TellAlerts.class);

    /** The row stays locked while the route runs. A survey older than the last word on an alert says nothing new. */
    private static final String IS_NEWS = """
            INSERT INTO gateway.alert AS told (name, subject, count, told_at) VALUES (:name, :subject, :count, :at)
            ON CONFLICT (name, subject) DO UPDATE SET count = excluded.count, told_at = excluded.told_at
            WHERE told.told_at < excluded.told_at AND ((told.count = 0) <> (excluded.count = 0)
                OR excluded.count > told.count AND told.told_at < :remind)
            """;

    /** So that new trouble is told even while less is outstanding than at the worst. */
    private static final String LESSEN = """
            UPDATE gateway.alert SET count = :count WHERE name = :name AND subject = :subject AND count > :count AND :count > 0
            """;

    static final StoredWaits WAITS = new StoredWaits(
            List.of("UPDATE gateway.alert SET told_at = told_at - :step WHERE told_at > :now"), List.of());

    private final Pool pool;
    private final AlertRoute route;
    private final SignalSettings settings;

    TellAlerts(Pool pool, AlertRoute route, SignalSettings settings) {
        this.pool = pool;
        this.route = route;
        this.settings = settings;
    }

    void of(Survey survey) {
        Map<List<String>, Alert> alerts = new LinkedHashMap<>();
        pool.sql()
                .sql("SELECT name, subject FROM gateway.alert WHERE count > 0")
                .query(row -> {
                    Alert over = Alert.over(row.getString("name"), row.getString("subject"));
                    alerts.put(List.of(over.name(), over.subject()), over);
                });
        Alert.in(survey, settings.longestWait())
                .forEach(alert -> alerts.put(List.of(alert.name(), alert.subject()), alert));
        for (Alert alert : alerts.values()) {
            try {
                pool.transact(() -> tell(alert, survey.at()));
            } catch (RuntimeException e) {
                log.warn("The alert {} could not be sent, and will be offered again. {}", alert.name(), Text.cause(e));
            }
        }
    }

    private void tell(Alert alert, Instant at) {
        Map<String, Object> values = Map.of(
                "name", alert.name(),
                "subject", alert.subject(),
                "count", alert.count(),
                "at", time(at),
                "remind", time(at.minus(settings.remindAfter())));
        if (pool.sql().sql(IS_NEWS).params(values).update() == 1) {
            route.send(alert);
        } else {
            pool.sql().sql(LESSEN).params(values).update();
        }
    }
}
