package pingpong.gateway.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints each figure as it is measured, and keeps them all for the summary. */
final class Figures {
    private final Map<String, List<Double>> byName = new LinkedHashMap<>();

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    void add(String name, double value) {
        byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
        System.out.printf(Locale.ROOT, "  %s: %.2f%n", name, value);
    }

    void addCpu(String name, Map<String, Double> microseconds) {
        microseconds.forEach((part, value) -> add(name + ", microseconds of CPU: " + part, value));
    }

    double of(String name) {
        return median(byName.get(name));
    }

    String summary() {
        StringBuilder text = new StringBuilder("Median, and least to most%n".formatted());
        byName.forEach((name, values) -> text.append(String.format(
                Locale.ROOT,
                "%-84s %9.2f   %.2f to %.2f%n",
                name,
                median(values),
                Collections.min(values),
                Collections.max(values))));
        return text.toString();
    }
}
