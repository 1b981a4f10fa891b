package pingpong.gateway.server.check;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what the checks find, each thing once. */
public final class Findings {
    private final Set<Finding> found = new LinkedHashSet<>();

    public void fault(Place place, String problem) {
        add(place, problem, Finding.Stops.BOTH);
    }

    void warn(Place place, String problem) {
        add(place, problem, Finding.Stops.NEITHER);
    }

    void failCheck(Place place, String problem) {
        add(place, problem, Finding.Stops.CHECK);
    }

    void add(Place place, String problem, Finding.Stops stops) {
        found.add(new Finding(place, problem, stops));
    }

    /** By file and line. */
    public List<Finding> all() {
        return found.stream()
                .sorted(Comparator.comparing(
                        Finding::place, Comparator.comparing(Place::source).thenComparing(Place::line)))
                .toList();
    }

    public List<Finding> faultsFor(Finding.Stops command) {
        return all().stream().filter(finding -> finding.isFaultFor(command)).toList();
    }
}
