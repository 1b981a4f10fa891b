package pingpong.gateway.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dsl.yaml.YamlRoutesBuilderLoaderSupport;
import org.apache.camel.dsl.yaml.common.YamlDeserializationContext;
import org.apache.camel.dsl.yaml.common.YamlDeserializerSupport;
import org.apache.camel.dsl.yaml.common.exception.UnknownNodeIdException;
import org.apache.camel.dsl.yaml.common.exception.UnsupportedFieldException;
import org.apache.camel.dsl.yaml.deserializers.OutputAwareFromDefinition;
import org.apache.camel.model.DataFormatDefinition;
import org.apache.camel.model.DataFormatDefinitionAware;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.support.ResourceHelper;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import pingpong.gateway.text.Text;

/**
 * Has Camel's own reader turn a file into definitions, and builds nothing from them. The reader stops at a fault, so
 * the faulty step is cut out and the route read again.
 */
final class Grammar extends YamlRoutesBuilderLoaderSupport {
    /** Reading these would create objects. */
    private static final String[] NOT_READ = {"beans", "sslContextParameters"};

    private static final String[] TOP_LEVEL_STEPS = {
        "route", "from", "onException", "onCompletion", "intercept", "interceptFrom", "interceptSendToEndpoint"
    };

    private final Findings findings;

    Grammar(CamelContext camel, Findings findings) {
        super("yaml");
        this.findings = findings;
        setCamelContext(camel);
    }

    void check(RouteFile original) {
        // A copy of its own, to cut steps from.
        RouteFile file = RouteFile.parse(original.name(), original.text(), findings);
        file.entries().forEach(this::checkKeys);
        checkOrder(file);
        try (YamlDeserializationContext reader = newYamlDeserializationContext(
                LoadSettings.builder().build(), ResourceHelper.fromString(file.name(), file.text()))) {
            reader.start();
            for (Node item : file.items()) {
                if (Entry.in(file.name(), item, null).stream().noneMatch(top -> top.is(NOT_READ))) {
                    YamlDeserializerSupport.setDeserializationContext(item, reader);
                    read(file.name(), item, reader);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void checkOrder(RouteFile file) {
        file.tops()
                .dropWhile(top -> !top.is("route", "from"))
                .filter(top -> !top.is("route", "from") && (top.is(TOP_LEVEL_STEPS) || top.is("errorHandler")))
                .forEach(
                        top -> findings.fault(top.place(), "'" + top.key() + "' must stand before the file's routes."));
    }

    /** Camel would let the second of two equal keys win without a word. */
    private void checkKeys(Entry entry) {
        for (Node mapping : entry.value() instanceof SequenceNode list ? list.getValue() : List.of(entry.value())) {
            Set<String> seen = new HashSet<>();
            for (Entry child : mapping instanceof MappingNode
                    ? Entry.in(entry.place().source(), mapping, entry)
                    : List.<Entry>of()) {
                if (!seen.add(child.key())) {
                    findings.fault(child.place(), "'" + child.key() + "' is given twice. Is a '- ' missing?");
                }
                if (child.key().isEmpty()) {
                    findings.fault(child.place(), "A value that begins with {{ needs quotes round it.");
                }
            }
        }
    }

    private void read(String file, Node item, YamlDeserializationContext reader) {
        for (boolean whole = true; ; whole = false) {
            try {
                Object definition = reader.mandatoryResolve(item).construct(item);
                checkDefinition(Entry.in(file, item, null).get(0), definition, whole);
                return;
            } catch (RuntimeException e) {
                Optional<Mark> mark = report(file, item, e);
                if (mark.isEmpty() || !cutStep(item, mark.get().getIndex())) {
                    return;
                }
            }
        }
    }

    private void checkDefinition(Entry top, @Nullable Object definition, boolean whole) {
        if (definition instanceof ProcessorDefinition<?> && !top.is(TOP_LEVEL_STEPS)) {
            findings.fault(top.place(), "The step '" + top.key() + "' is in no route. Indent it under steps.");
        }
        if (!top.is("route", "from")) {
            return;
        }
        List<ProcessorDefinition<?>> steps = definition instanceof OutputAwareFromDefinition from
                ? from.getOutputs()
                : definition instanceof RouteDefinition route && route.getInput() != null
                        ? route.getOutputs()
                        : List.of();
        if (whole && steps.isEmpty()) {
            findings.fault(top.place(), "A route needs from, with a uri and at least one step.");
        }
        for (ProcessorDefinition<?> step :
                ProcessorDefinitionHelper.filterTypeInOutputs(steps, ProcessorDefinition.class)) {
            DataFormatDefinition format =
                    step instanceof DataFormatDefinitionAware user ? user.getDataFormatType() : null;
            String name = format == null ? null : format.getDataFormatName();
            if (name != null
                    && !name.equals("custom")
                    && !"true".equals(step.getDisabled())
                    && !Installed.has("dataformat", name)) {
                findings.fault(
                        new Place(
                                top.place().source(),
                                Math.max(step.getLineNumber() + 1, top.place().line())),
                        Installed.lacks("data format", name));
            }
        }
    }

    /** Camel wraps a fault once for each step round it; the innermost has the exact place. */
    private Optional<Mark> report(String file, Node item, RuntimeException failure) {
        MarkedYamlEngineException innermost = null;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MarkedYamlEngineException marked
                    && marked.getProblemMark().isPresent()) {
                innermost = marked;
            }
        }
        if (innermost == null) {
            findings.fault(Entry.place(file, item), "Camel cannot read this: " + Text.cause(failure));
            return Optional.empty();
        }
        Place place = new Place(file, RouteFile.line(innermost.getProblemMark()));
        String problem = innermost.getProblem();
        String word = problem.replaceFirst("^.*?: ", "");
        List<Entry> entries =
                Entry.in(file, item, null).stream().flatMap(Entry::tree).toList();
        Optional<Entry> named = entries.stream()
                .filter(entry -> entry.key().equals(word) || entry.is(word))
                .min(Comparator.comparing(entry -> Math.abs(entry.place().line() - place.line())));
        if (named.isPresent()
                && (innermost instanceof UnknownNodeIdException || innermost instanceof UnsupportedFieldException)) {
            findings.fault(named.get().place(), unknown(named.get()));
        } else if (entries.stream()
                .noneMatch(entry -> entry.key().isEmpty() && entry.place().equals(place))) {
            findings.fault(
                    place,
                    "Camel cannot read this: " + problem
                            + (innermost.getCause() == null ? "" : ": " + Text.cause(innermost)));
        }
        return innermost.getProblemMark();
    }

    private static String unknown(Entry entry) {
        Entry parent = entry.parent();
        if (parent == null || parent.is("steps")) {
            return "Camel has no " + (parent == null ? "element '" : "step '") + entry.key() + "'."
                    + Spelling.didYouMean(entry.key(), Installed.steps());
        }
        return "'" + parent.key() + "' has no option '" + entry.key() + "'."
                + Spelling.didYouMean(entry.key(), Installed.optionsOfStep(parent.key()));
    }

    /** Removes the innermost list item that holds this position. */
    private static boolean cutStep(Node node, int position) {
        for (Node child : RouteFile.below(node)) {
            if (child.getStartMark().orElseThrow().getIndex() <= position
                    && position < child.getEndMark().orElseThrow().getIndex()) {
                return cutStep(child, position)
                        || (node instanceof SequenceNode list && list.getValue().remove(child));
            }
        }
        return false;
    }

    @Override
    protected RouteBuilder builder(YamlDeserializationContext reader, Node root) {
        throw new UnsupportedOperationException("A check builds no routes");
    }
}
