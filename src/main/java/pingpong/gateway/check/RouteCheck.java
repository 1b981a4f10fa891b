package pingpong.gateway.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.Environment;
import pingpong.gateway.routes.RouteFiles;
import pingpong.gateway.routes.RouteFolder;

/**
 * Checks the user's routes together with the jar's.
 *
 * @param settings null if they could not be read
 * @param isBean whether the application has a bean, which may be a component, of this name
 */
public record RouteCheck(@Nullable Environment settings, Predicate<String> isBean, Findings findings) {
    static final String IN_JAR = "the jar's routes/";
    private static final String FORWARD_TO = "gateway.forward-to";

    /**
     * What the check learnt besides its findings.
     *
     * @param standIns the jar's router and handlers that run beside the user's files
     * @param settingsUsed the names of the settings that the routes ask for
     */
    public record Routes(Map<String, String> standIns, Set<String> settingsUsed) {}

    /** Whether the file defines something that routes in other files may use, such as a bean or a template. */
    public static boolean isShared(String text) {
        return RouteFile.parse("", text, new Findings())
                .tops()
                .anyMatch(
                        top -> top.is("beans", "routeConfiguration", "routeTemplate", "templatedRoute", "dataFormats"));
    }

    public Routes run(RouteFolder folder) throws IOException {
        // Camel's readers need a context. This one is never started, so it holds nothing that must be closed, and
        // closing it would log that Camel is shutting down.
        DefaultCamelContext camel = new DefaultCamelContext(false);
        camel.disableJMX();
        camel.build();
        return run(folder, camel);
    }

    private Routes run(RouteFolder folder, CamelContext camel) throws IOException {
        folder.unreadable()
                .forEach(file -> findings.fault(
                        new Place(folder.path().resolve(file.name()).toString(), file.line()), file.problem()));
        List<RouteFile> files =
                parse(folder.files(), name -> folder.path().resolve(name).toString());
        List<Entry> entries = files.stream().flatMap(RouteFile::entries).toList();
        Placeholders placeholders = new Placeholders(camel, settings, findings);
        References references = new References(entries, isBean, findings);
        Endpoints endpoints = new Endpoints(camel, references, findings);
        Expressions expressions = new Expressions(camel, placeholders, findings);
        files.forEach(new Grammar(camel, findings)::check);
        for (Entry entry : entries) {
            placeholders.check(entry);
            references.check(entry);
            expressions.check(entry);
            EndpointUri.of(entry, placeholders::fill).ifPresent(endpoints::check);
        }
        Optional<EndpointUri> forwardTo = forwardTo(placeholders);
        forwardTo.ifPresent(endpoints::check);

        Wiring wiring = new Wiring(placeholders, findings);
        forwardTo.ifPresent(wiring::add);
        wiring.add(tops(files));
        wiring.add(tops(parse(RouteFiles.core(forwardTo.isPresent()), name -> IN_JAR + name)));
        Map<String, String> standIns =
                RouteFiles.standIns(folder.files().keySet(), wiring.routeIds(), wiring.consumed());
        wiring.add(tops(parse(standIns, name -> IN_JAR + name)));
        if (folder.unreadable().isEmpty()) {
            wiring.checkConsumers(files.stream()
                            .filter(RouteFile::broken)
                            .map(RouteFile::text)
                            .collect(joining())
                    + (settings == null ? "direct:forward" : ""));
        }
        return new Routes(standIns, placeholders.asked());
    }

    private Optional<EndpointUri> forwardTo(Placeholders placeholders) {
        String uri = placeholders.fill("{{" + FORWARD_TO + ":}}").strip().replaceFirst("(?i)^https?:", "http:");
        if (uri.isEmpty() || !(settings instanceof ConfigurableEnvironment environment)) {
            return Optional.empty();
        }
        return Optional.of(
                EndpointUri.of(GivenSetting.placeOf(FORWARD_TO, GivenSetting.in(environment)), uri, List.of(), false));
    }

    private List<RouteFile> parse(Map<String, String> files, UnaryOperator<String> shownAs) {
        return files.entrySet().stream()
                .map(file -> RouteFile.parse(shownAs.apply(file.getKey()), file.getValue(), findings))
                .toList();
    }

    private static List<Entry> tops(List<RouteFile> files) {
        return files.stream().flatMap(RouteFile::tops).toList();
    }
}
