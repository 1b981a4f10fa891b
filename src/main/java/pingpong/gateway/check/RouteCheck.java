package pingpong.gateway.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.camel.impl.DefaultCamelContext;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.Environment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Kind;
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
        folder.unreadable()
                .forEach(file -> findings.fault(
                        new Place(folder.path().resolve(file.name()).toString(), file.line()), file.problem()));
        List<RouteFile> files =
                parse(folder.files(), name -> folder.path().resolve(name).toString());
        List<YamlEntry> entries = files.stream().flatMap(RouteFile::entries).toList();
        RoutePlaceholders placeholders = new RoutePlaceholders(camel, settings, findings);
        BeanReferences references = new BeanReferences(entries, isBean, findings);
        EndpointCheck endpoints = new EndpointCheck(camel, references, findings);
        ExpressionCheck expressions = new ExpressionCheck(camel, placeholders, findings);
        for (RouteFile file : files) {
            new RouteSyntax(camel, findings).check(file);
        }
        for (YamlEntry entry : entries) {
            placeholders.check(entry);
            references.check(entry);
            expressions.check(entry);
            EndpointUri.of(entry, placeholders::fill).ifPresent(endpoints::check);
        }
        Optional<EndpointUri> forwardTo = forwardTo(placeholders);
        forwardTo.ifPresent(endpoints::check);
        forwardTo.ifPresent(uri -> new FileNames(placeholders::fill, findings).check(uri, ""));
        checkUseOfResults(entries, placeholders::fill);

        RouteConnections connections = new RouteConnections(placeholders, findings);
        forwardTo.ifPresent(connections::add);
        connections.add(tops(files));
        connections.add(tops(parse(RouteFiles.core(forwardTo.isPresent()), name -> IN_JAR + name)));
        Map<String, String> standIns =
                RouteFiles.standIns(folder.files().keySet(), connections.routeIds(), connections.consumed());
        connections.add(tops(parse(standIns, name -> IN_JAR + name)));
        if (folder.unreadable().isEmpty()) {
            String unread = files.stream()
                    .filter(RouteFile::broken)
                    .map(RouteFile::text)
                    .collect(joining());
            connections.checkConsumers(unread + (settings == null ? "direct:forward" : ""));
            connections.checkSenders(unread);
        }
        return new Routes(standIns, placeholders.asked());
    }

    /** In the router, the handlers and the routes that they may call. */
    private void checkUseOfResults(List<YamlEntry> entries, UnaryOperator<String> fill) {
        Map<String, YamlEntry> routes = new HashMap<>();
        for (YamlEntry entry : entries) {
            String endpoint = EndpointUri.of(entry, fill).map(EndpointUri::base).orElse("");
            if (entry.is("from") && endpoint.matches("handler:.*|direct:(?!(alert|access-token)$).*")) {
                routes.put(endpoint, entry);
            }
        }
        ResultHeaderNames headers = new ResultHeaderNames(ResultHeaderNames.setBy(entries), findings);
        List<Kind> kinds = kinds();
        routes.forEach((endpoint, from) -> {
            headers.check(from, endpoint.matches("handler:.*|direct:router"));
            new FileNames(fill, findings).check(from);
            if (endpoint.startsWith("handler:")) {
                new HttpReplies(routes, fill, findings).follow(endpoint);
            }
            if (!kinds.isEmpty()) {
                KindReferences references = new KindReferences(kinds, findings);
                from.tree().forEach(entry -> references.check(entry.place(), fill.apply(entry.code())));
            }
        });
    }

    /** None if they cannot be read, which the check of the settings reports. */
    private List<Kind> kinds() {
        try {
            return settings == null ? List.of() : Catalog.kindsOf(CatalogSettings.of(settings));
        } catch (BindException e) {
            return List.of();
        }
    }

    private Optional<EndpointUri> forwardTo(RoutePlaceholders placeholders) {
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

    private static List<YamlEntry> tops(List<RouteFile> files) {
        return files.stream().flatMap(RouteFile::tops).toList();
    }
}
