package pingpong.gateway.signals;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.worker.BackOff;
import pingpong.gateway.signals.assessment.Assessments;
import pingpong.gateway.signals.assessment.Condition;
import pingpong.gateway.signals.assessment.ConditionName;

/** Sends each change of an alert once for the whole cluster. If the alert route fails, the alert is sent again. */
final class TellAlerts {
    private static final Logger log = LoggerFactory.getLogger(TellAlerts.class);

    /** Chats limit how often a robot may post, and failed posts may count. */
    private static final Duration LONGEST_BETWEEN_TRIES = Duration.ofSeconds(40);

    private final ToldAlerts told;
    private final AlertRoute route;
    private final BackOff backOff;

    TellAlerts(ToldAlerts told, AlertRoute route, Duration every) {
        this.told = told;
        this.route = route;
        this.backOff = new BackOff(every.dividedBy(2), LONGEST_BETWEEN_TRIES);
    }

    void of(Assessments.Assessed assessed) {
        Instant at = assessed.survey().at();
        Map<List<String>, Alert> alerts = new LinkedHashMap<>();
        told.open().forEach(over -> alerts.put(List.of(over.name(), over.subject()), over));
        for (Condition condition : assessed.conditions()) {
            List<String> key = List.of(condition.name().name(), condition.subject());
            // One that is too young to be an alert is not resolved either: another node may have known it for longer.
            alerts.remove(key);
            if (condition.name() != ConditionName.ALERT_ROUTE && condition.alertsAt(at)) {
                alerts.put(key, Alert.of(condition));
            }
        }
        for (Alert alert : alerts.values()) {
            if (route.isRunning()) {
                told.claimIfNews(alert, at, route.deadline().plusSeconds(5))
                        .ifPresent(failures -> send(alert, at, failures));
            }
        }
    }

    private void send(Alert alert, Instant at, int failures) {
        Optional<Message> failure = route.send(alert);
        if (failure.isEmpty()) {
            told.markTold(alert, at);
        } else {
            log.warn("The alert {} could not be sent, and will be sent again. {}", alert.name(), failure.get());
            told.markFailed(alert, failure.get(), backOff.after(failures + 1));
        }
    }
}
