package pingpong.gateway.signals.assessment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.ThisNode;

/** What the nodes say of themselves, and those that say nothing. */
record NodeConditions(JdbcClient sql) implements ConditionSource {
    private static final String NODES =
            "SELECT *, %s AS alive FROM gateway.node ORDER BY seen_at".formatted(ThisNode.ALIVE);

    private record Heartbeat(
            String host,
            boolean alive,
            Instant startedAt,
            Instant seenAt,
            List<String> stoppedRoutes,
            @Nullable String reloadError) {}

    @Override
    public List<Condition> find(Survey survey) {
        List<Heartbeat> nodes = sql.sql(NODES)
                .query((row, n) -> new Heartbeat(
                        row.getString("host"),
                        row.getBoolean("alive"),
                        Sql.instant(row, "started_at"),
                        Sql.instant(row, "seen_at"),
                        List.of((String[]) row.getArray("stopped_routes").getArray()),
                        row.getString("reload_error")))
                .list();
        List<Heartbeat> alive = nodes.stream().filter(Heartbeat::alive).toList();
        List<Condition> found = new ArrayList<>(stoppedRoutes(alive));
        found.addAll(silent(nodes));
        alive.stream()
                .map(Heartbeat::reloadError)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .ifPresent(error -> found.add(Condition.of(
                        ConditionName.RELOAD,
                        "",
                        AssessmentMessages.EDIT_NOT_APPLIED.with(error),
                        AssessmentMessages.EDIT_NOT_APPLIED_REMEDY.with())));
        if (survey.ruleSets() > 1) {
            found.add(Condition.of(
                    ConditionName.NODES_DIFFER,
                    "",
                    AssessmentMessages.NODES_DIFFER.with(),
                    AssessmentMessages.NODES_DIFFER_REMEDY.with()));
        }
        return found;
    }

    private static List<Condition> stoppedRoutes(List<Heartbeat> alive) {
        Map<String, Set<String>> hosts = new TreeMap<>();
        for (Heartbeat node : alive) {
            node.stoppedRoutes.forEach(route ->
                    hosts.computeIfAbsent(route, unused -> new TreeSet<>()).add(node.host));
        }
        return hosts.entrySet().stream()
                .map(route -> Condition.of(
                                ConditionName.ROUTE_STOPPED,
                                route.getKey(),
                                AssessmentMessages.ROUTE_STOPPED.with(
                                        route.getKey(), String.join(", ", route.getValue())),
                                AssessmentMessages.ROUTE_STOPPED_REMEDY.with())
                        .counting(route.getValue().size())
                        .shownAt("audit"))
                .toList();
    }

    /** A restarted node has a new id, and often a new host. So each later start takes the place of one silent node. */
    private static List<Condition> silent(List<Heartbeat> nodes) {
        List<Instant> starts = new ArrayList<>(
                nodes.stream().map(Heartbeat::startedAt).sorted().toList());
        List<Condition> found = new ArrayList<>();
        for (Heartbeat node : nodes.stream().filter(each -> !each.alive).toList()) {
            Optional<Instant> replacement = starts.stream()
                    .filter(start -> start.isAfter(node.seenAt) && start.isAfter(node.startedAt))
                    .findFirst();
            if (replacement.isPresent()) {
                starts.remove(replacement.get());
            } else {
                found.add(Condition.of(
                                ConditionName.NODE_SILENT,
                                node.host,
                                AssessmentMessages.NODE_SILENT.with(node.host),
                                AssessmentMessages.NODE_SILENT_REMEDY.with())
                        .begunAt(node.seenAt));
            }
        }
        return found;
    }
}
