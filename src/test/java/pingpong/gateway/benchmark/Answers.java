package pingpong.gateway.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What came back from one run. Times are in milliseconds. */
final class Answers {
    private final Map<Integer, List<Double>> times = new TreeMap<>();
    private final long begun = System.nanoTime();
    private long ended;

    void add(int status, long sentAt) {
        ended = System.nanoTime();
        times.computeIfAbsent(status, unused -> new ArrayList<>()).add((ended - sentAt) / 1e6);
    }

    int accepted() {
        return count(200);
    }

    int all() {
        return times.values().stream().mapToInt(List::size).sum();
    }

    int count(int status) {
        return times.getOrDefault(status, List.of()).size();
    }

    double perSecond() {
        return accepted() * 1e9 / (ended - begun);
    }

    double secondsSinceItBegan() {
        return (System.nanoTime() - begun) / 1e9;
    }

    double percentile(int status, double share) {
        List<Double> sorted = times.getOrDefault(status, List.of(Double.NaN)).stream()
                .sorted()
                .toList();
        return sorted.get((int) (share * (sorted.size() - 1)));
    }
}
