package pingpong.gateway.signals.assessment;

import java.util.List;
import org.apache.camel.CamelContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.routes.DirectRoutes;

/** Alerts that direct:alert has failed on. */
record AlertConditions(JdbcClient sql, CamelContext camel) implements ConditionSource {
    private static final String FAILED =
            "SELECT count(*), min(failure) AS failure FROM gateway.alert_state WHERE failure IS NOT NULL HAVING count(*) > 0";

    @Override
    public List<Condition> find(Survey survey) {
        return DirectRoutes.isDefined(camel, "alert")
                ? sql.sql(FAILED)
                        .query((row, n) ->
                                failing(Message.parse(row.getString("failure"))).counting(row.getLong("count")))
                        .list()
                : List.of();
    }

    static Condition failing(Message cause) {
        return Condition.of(
                ConditionName.ALERT_ROUTE,
                "",
                AssessmentMessages.ALERTS_FAILING.with(cause),
                AssessmentMessages.ALERTS_FAILING_REMEDY.with());
    }
}
