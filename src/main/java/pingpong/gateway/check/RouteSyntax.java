package pingpong.gateway.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dsl.yaml.YamlRoutesBuilderLoaderSupport;
import org.apache.camel.dsl.yaml.common.YamlDeserializationContext;
import org.apache.camel.dsl.yaml.common.YamlDeserializerSupport;
import org.apache.camel.dsl.yaml.deserializers.OutputAwareFromDefinition;
import org.apache.camel.model.DataFormatDefinitionAware;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.support.ResourceHelper;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import pingpong.gateway.text.Text;

/**
 * Has Camel's own reader turn a file into definitions, and builds nothing from them. The reader decides what is wrong.
 * It stops at the first fault of a route, so the schema is then asked for all of them.
 */
final class RouteSyntax extends YamlRoutesBuilderLoaderSupport {
    private static final String[] BEFORE_ROUTES = {
        "errorHandler", "onException", "onCompletion", "intercept", "interceptFrom", "interceptSendToEndpoint"
    };

    private final Findings findings;

    RouteSyntax(CamelContext camel, Findings findings) {
        super("yaml");
        this.findings = findings;
        setCamelContext(camel);
    }

    void check(RouteFile file) throws IOException {
        file.entries().forEach(this::checkKeys);
        file.tops()
                .dropWhile(top -> !top.is("route", "from"))
                .filter(top -> top.is(BEFORE_ROUTES))
                .forEach(
                        top -> findings.fault(top.place(), "'" + top.key() + "' must stand before the file's routes."));
        try (YamlDeserializationContext reader = newYamlDeserializationContext(
                LoadSettings.builder().build(), ResourceHelper.fromString(file.name(), file.text()))) {
            reader.start();
            for (Node item : file.items()) {
                read(file.name(), item, reader);
            }
        }
    }

    /** Camel would let the second of two equal keys win without a word. */
    private void checkKeys(YamlEntry entry) {
        for (YamlEntry item : entry.items()) {
            Set<String> seen = new HashSet<>();
            for (YamlEntry child : item.value() instanceof MappingNode ? item.children() : List.<YamlEntry>of()) {
                if (child.key().isEmpty()) {
                    findings.fault(child.place(), "A value that begins with {{ needs quotes round it.");
                } else if (!seen.add(child.key())) {
                    findings.fault(child.place(), "'" + child.key() + "' is given twice. Is a '- ' missing?");
                }
            }
        }
    }

    private void read(String file, Node item, YamlDeserializationContext reader) throws IOException {
        List<YamlEntry> tops = YamlEntry.in(file, item, null);
        // Reading these would create objects.
        if (tops.stream().anyMatch(top -> top.is("beans", "sslContextParameters"))) {
            return;
        }
        try {
            YamlDeserializerSupport.setDeserializationContext(item, reader);
            Object definition = reader.mandatoryResolve(item).construct(item);
            checkDefinition(tops.get(0), definition);
        } catch (RuntimeException e) {
            if (!new RouteSchema().reportUnknownKeys(tops, findings)
                    && tops.stream()
                            .flatMap(YamlEntry::tree)
                            .noneMatch(entry -> entry.key().isEmpty())) {
                report(YamlEntry.place(file, item), e);
            }
        }
    }

    private void checkDefinition(YamlEntry top, @Nullable Object definition) {
        List<ProcessorDefinition<?>> steps = definition instanceof OutputAwareFromDefinition from
                ? from.getOutputs()
                : definition instanceof RouteDefinition route && route.getInput() != null
                        ? route.getOutputs()
                        : List.of();
        if (top.is("route", "from") && steps.isEmpty()) {
            findings.fault(top.place(), "A route needs from, with a uri and at least one step.");
        } else if (definition instanceof ProcessorDefinition<?> && !top.is("route", "from") && !top.is(BEFORE_ROUTES)) {
            findings.fault(top.place(), "The step '" + top.key() + "' is in no route. Indent it under steps.");
        }
        for (ProcessorDefinition<?> step :
                ProcessorDefinitionHelper.filterTypeInOutputs(steps, ProcessorDefinition.class)) {
            String format = step instanceof DataFormatDefinitionAware user && user.getDataFormatType() != null
                    ? requireNonNullElse(user.getDataFormatType().getDataFormatName(), "custom")
                    : "custom";
            if (!format.equals("custom")
                    && !"true".equals(step.getDisabled())
                    && !InstalledParts.has("dataformat", format)) {
                findings.fault(
                        new Place(
                                top.place().source(),
                                Math.max(step.getLineNumber() + 1, top.place().line())),
                        "The data format '" + format + "' is not installed."
                                + InstalledParts.howToInstall(InstalledParts.CATALOG.dataFormatModel(format)));
            }
        }
    }

    /** Camel wraps a fault once for each step round it; the innermost has the exact place. */
    private void report(Place route, RuntimeException failure) {
        Place place = route;
        String problem = Text.cause(failure);
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MarkedYamlEngineException marked
                    && marked.getProblemMark().isPresent()) {
                place = new Place(route.source(), BrokenYaml.line(marked.getProblemMark()));
                problem = marked.getProblem() + (marked.getCause() == null ? "" : ": " + Text.cause(marked));
            }
        }
        findings.fault(place, "Camel cannot read this: " + problem);
    }

    @Override
    protected RouteBuilder builder(YamlDeserializationContext reader, Node root) {
        throw new UnsupportedOperationException("A check builds no routes");
    }
}
