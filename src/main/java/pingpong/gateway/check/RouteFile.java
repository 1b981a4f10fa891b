package pingpong.gateway.check;

import java.util.List;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A route file read as YAML. If it is broken, it has no entries. */
record RouteFile(String name, String text, List<Node> items, boolean broken) {
    static RouteFile parse(String name, String text, Findings findings) {
        try {
            // An unquoted {{name}} is such a key. It is let through here so that it can be reported with its line.
            Node root = new Compose(
                            LoadSettings.builder().setAllowNonScalarKeys(true).build())
                    .composeString(text)
                    .orElse(null);
            if (root == null
                    || (root instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
                return new RouteFile(name, text, List.of(), false);
            } else if (!(root instanceof SequenceNode list)) {
                findings.fault(
                        YamlEntry.place(name, root), "A route file is a list: begin each route with '- route:'.");
            } else if (isEndless(root)) {
                findings.fault(YamlEntry.place(name, root), "An anchor in this file contains its own alias.");
            } else {
                return new RouteFile(name, text, list.getValue(), false);
            }
        } catch (YamlEngineException e) {
            BrokenYaml.report(name, text, e, findings);
        }
        return new RouteFile(name, text, List.of(), true);
    }

    Stream<YamlEntry> tops() {
        return items.stream().flatMap(item -> YamlEntry.in(name, item, null).stream());
    }

    Stream<YamlEntry> entries() {
        return tops().flatMap(YamlEntry::tree);
    }

    /** YAML allows it, and nothing that walks the file would end. */
    private static boolean isEndless(Node node) {
        return node.isRecursive()
                || (node instanceof SequenceNode list
                        && list.getValue().stream().anyMatch(RouteFile::isEndless))
                || (node instanceof MappingNode map
                        && map.getValue().stream().anyMatch(pair -> isEndless(pair.getValueNode())));
    }
}
