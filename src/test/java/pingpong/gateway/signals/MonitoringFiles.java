package pingpong.gateway.signals;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.signals.assessment.ConditionName;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/** The dashboard and the example rules, against what a running gateway exposes. They run in {@link SignalsTest}. */
abstract class MonitoringFiles extends Troubles {
    private static final Pattern SELECTOR = Pattern.compile("(gateway_\\w+)(?:\\{([^}]*)})?");
    private static final Pattern MATCHER = Pattern.compile("(\\w+)(=~|!~|=)\"([^\"]*)\"");
    private static final Pattern GROUPING = Pattern.compile("by \\(([^)]*)\\)|\\{\\{(\\w+)}}");

    private Scrape scrape;

    @BeforeEach
    void scrapeAfterOneResult() {
        gateway.push(Push.account(orderNo, "SUCCESS"));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED");
        scrape = Scrape.of(watched.actuator("prometheus").body());
    }

    @Test
    void everyMetricHasTheApplicationsId() {
        assertThat(scrape.named("jvm_memory_used_bytes")).isNotEmpty();
        assertThat(scrape.samples())
                .allSatisfy(
                        sample -> assertThat(sample.labels()).as(sample.name()).containsEntry("app_id", Push.APP_ID));
    }

    @Test
    void theExampleRulesNameOnlyMetricsAndLabelsThatExist() throws IOException {
        List<String> rules = Json.EXACT
                .valueToTree(new Yaml().<Object>load(Files.readString(Path.of("docs/prometheus-rules.yaml"))))
                .findValuesAsString("expr");

        assertThat(rules).hasSizeGreaterThan(10).allSatisfy(this::assertExists);
    }

    @Test
    void everyQueryOfTheDashboardFindsRealMetricsOfTheSelectedApplication() throws IOException {
        JsonNode dashboard = Json.EXACT.readTree(Files.readString(Path.of("docs/grafana-dashboard.json")));
        List<String> queries = new ArrayList<>();

        assertThat(dashboard.at("/templating/list/1/name").stringValue()).isEqualTo("app_id");
        assertThat(dashboard.at("/templating/list/1/query").stringValue())
                .isEqualTo("label_values(gateway_database_up, app_id)");
        for (JsonNode target : dashboard.findParents("expr")) {
            String query = target.path("expr")
                    .stringValue()
                    .replace("$app_id", Push.APP_ID)
                    .replace("$__rate_interval", "5m");
            assertExists(query + " " + target.path("legendFormat").stringValue());
            assertThat(SELECTOR.matcher(query).results())
                    .allMatch(found -> found.group().contains("app_id=~\"test-app\""));
            queries.add(query);
        }

        assertThat(queries).hasSameSizeAs(dashboard.path("panels"));
        writeTestForPromtool(queries);
    }

    @Test
    void everyConditionHasItsSectionInTheRunbook() throws IOException {
        assertThat(Files.readAllLines(Path.of("docs/runbook.md")))
                .containsAll(Stream.of(ConditionName.values())
                        .map(name -> "### " + name)
                        .toList());
    }

    /** Each metric, each value that a label is compared with, and each label that groups or names a line. */
    private void assertExists(String query) {
        Set<String> labels = new HashSet<>(Set.of("job", "instance"));
        assertThat(SELECTOR.matcher(query).results()).as(query).isNotEmpty().allSatisfy(selector -> {
            List<Scrape.Sample> samples = scrape.named(selector.group(1));
            assertThat(samples).as(selector.group(1)).isNotEmpty();
            labels.addAll(samples.get(0).labels().keySet());
            MATCHER.matcher(Objects.toString(selector.group(2), ""))
                    .results()
                    .forEach(matcher -> assertThat(samples)
                            .extracting(sample -> sample.labels().get(matcher.group(1)))
                            .contains(matcher.group(3).split("\\|")));
        });
        GROUPING.matcher(query)
                .results()
                .forEach(grouping -> assertThat(labels)
                        .as(query)
                        .contains(requireNonNullElse(grouping.group(1), grouping.group(2))
                                .split(", ")));
    }

    /** .ci/run has Prometheus's own engine evaluate each query, over these series and a copy for another application. */
    private void writeTestForPromtool(List<String> queries) throws IOException {
        List<Map<String, String>> series = new ArrayList<>();
        for (Scrape.Sample sample : scrape.samples()) {
            String labels = sample.labels().entrySet().stream()
                    .map(label -> label.getKey() + "=\"" + label.getValue() + "\"")
                    .collect(Collectors.joining(",", "{", "}"));
            if (sample.name().startsWith("gateway_")) {
                for (String app : List.of(Push.APP_ID, "another-app")) {
                    series.add(Map.of(
                            "series", sample.name() + labels.replace(Push.APP_ID, app),
                            "values", new BigDecimal(sample.value()).toPlainString() + "+1x10"));
                }
            }
        }
        List<?> expectations = queries.stream()
                .map(query -> Map.of(
                        "expr",
                        "group by (app_id) (" + query + ")",
                        "eval_time",
                        "10m",
                        "exp_samples",
                        List.of(Map.of("labels", "{app_id=\"test-app\"}", "value", 1))))
                .toList();
        Files.writeString(
                Path.of("target/grafana-dashboard-test.json"),
                Json.write(Map.of(
                        "tests",
                        List.of(Map.of("interval", "1m", "input_series", series, "promql_expr_test", expectations)))));
    }
}
