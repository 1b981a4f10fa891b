package pingpong.gateway.assessment.internal;

import java.util.List;
import org.apache.camel.CamelContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.routes.DirectRoutes;

/** Alerts that direct:alert has failed on. */
record AlertConditions(JdbcClient sql, CamelContext camel) implements ConditionSource {
    private static final String FAILED =
            "SELECT count(*), min(failure) AS failure FROM gateway.alert_state WHERE failure IS NOT NULL HAVING count(*) > 0";

    @Override
    public List<Condition> find(Survey survey) {
        return DirectRoutes.isDefined(camel, "alert")
                ? sql.sql(FAILED)
                        .query((row, n) -> failing(row.getString("failure")).counting(row.getLong("count")))
                        .list()
                : List.of();
    }

    static Condition failing(String cause) {
        return Condition.of(
                ConditionName.ALERT_ROUTE,
                "",
                "Alerts do not arrive, because direct:alert fails: " + cause,
                "Fix that route or its destination. The alerts are then sent again automatically. Until then, watch the overview.");
    }
}
