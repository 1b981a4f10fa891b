package pingpong.gateway.signals;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.signals.assessment.Condition;
import pingpong.gateway.signals.assessment.ConditionName;
import pingpong.gateway.signals.assessment.OwnConditions;

/** Alerts about this node and its database. With no database to agree through, each node speaks for itself. */
final class NodeAlerts {
    private static final Logger log = LoggerFactory.getLogger(NodeAlerts.class);

    private final AlertRoute route;
    private final OwnConditions own;
    private final DatabaseClock clock;
    private final Set<ConditionName> firing = EnumSet.noneOf(ConditionName.class);

    NodeAlerts(AlertRoute route, OwnConditions own, DatabaseClock clock) {
        this.route = route;
        this.own = own;
        this.clock = clock;
    }

    void tellChanges(List<Condition> conditions) {
        List<Message> failures = new ArrayList<>();
        for (ConditionName name : ConditionName.values()) {
            if (name.isOfOneNode() && route.isRunning()) {
                news(name, conditions).flatMap(alert -> tell(name, alert)).ifPresent(failures::add);
            }
        }
        own.noteAlertFailure(failures.isEmpty() ? null : failures.get(0));
    }

    private Optional<Alert> news(ConditionName name, List<Condition> conditions) {
        Optional<Condition> found =
                conditions.stream().filter(each -> each.name() == name).findFirst();
        if (firing.contains(name)) {
            return found.isEmpty() ? Optional.of(Alert.over(name.name(), "")) : Optional.empty();
        }
        return found.filter(condition -> condition.alertsAt(clock.instant())).map(Alert::of);
    }

    private Optional<Message> tell(ConditionName name, Alert alert) {
        Optional<Message> failure = route.send(alert);
        if (failure.isPresent()) {
            log.warn("The alert {} could not be sent, and will be sent again. {}", name, failure.get());
        } else if (alert.isFiring()) {
            firing.add(name);
        } else {
            firing.remove(name);
        }
        return failure;
    }
}
