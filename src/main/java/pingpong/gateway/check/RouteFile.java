package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A route file read as YAML. If it is not YAML, it has no entries. */
record RouteFile(String name, String text, List<Node> items, boolean broken) {
    static RouteFile parse(String name, String text, Findings findings) {
        try {
            // An unquoted {{name}} is such a key. It is let through here so that it can be reported with its line.
            Node root = new Compose(
                            LoadSettings.builder().setAllowNonScalarKeys(true).build())
                    .composeString(text)
                    .orElse(null);
            if (root instanceof SequenceNode list) {
                return checked(new RouteFile(name, text, List.copyOf(list.getValue()), false), findings);
            }
            if (root == null
                    || (root instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
                return new RouteFile(name, text, List.of(), false);
            }
            findings.fault(Entry.place(name, root), "A route file is a list: begin each route with '- route:'.");
        } catch (MarkedYamlEngineException e) {
            findings.fault(
                    new Place(name, line(e.getProblemMark())),
                    BrokenYaml.describe(e.getProblem(), e.getContext(), line(e.getContextMark()))
                            + BrokenYaml.lookalike(text, line(e.getProblemMark())));
        } catch (org.snakeyaml.engine.v2.exceptions.ReaderException e) {
            findings.fault(
                    new Place(name, BrokenYaml.lineOf(e.getCodePoint(), text)), BrokenYaml.forbids(e.getCodePoint()));
        } catch (YamlEngineException e) {
            findings.fault(new Place(name, 0), BrokenYaml.describe(e.getMessage(), null, 0));
        }
        return new RouteFile(name, text, List.of(), true);
    }

    static int line(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(0);
    }

    Stream<Entry> tops() {
        return items.stream().flatMap(item -> Entry.in(name, item, null).stream());
    }

    Stream<Entry> entries() {
        return tops().flatMap(Entry::tree);
    }

    private static RouteFile checked(RouteFile file, Findings findings) {
        for (Node item : file.items) {
            Optional<Node> endless = selfContaining(item, new ArrayList<>());
            if (endless.isPresent()) {
                findings.fault(Entry.place(file.name, endless.get()), "This anchor contains its own alias.");
                return new RouteFile(file.name, file.text, List.of(), true);
            }
        }
        return file;
    }

    /** YAML allows it, and nothing that walks the file would end. */
    private static Optional<Node> selfContaining(Node node, List<Node> above) {
        if (above.contains(node)) {
            return Optional.of(node);
        }
        List<Node> path = Stream.concat(above.stream(), Stream.of(node)).toList();
        return below(node).stream()
                .flatMap(child -> selfContaining(child, path).stream())
                .findFirst();
    }

    static List<Node> below(Node node) {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue().stream().map(NodeTuple::getValueNode).toList();
        }
        return node instanceof SequenceNode list ? list.getValue() : List.of();
    }
}
