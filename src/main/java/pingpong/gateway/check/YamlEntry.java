package pingpong.gateway.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A key of a route file with its value. The items of a list have the entry that holds the list as their parent.
 *
 * @param parent null at the top of the file
 */
record YamlEntry(
        Place place, String key, Node value, @Nullable YamlEntry parent) {
    /** Below these the keys are the user's own, or a component's. */
    private static final Set<String> FREE_FORM = Set.of("parameters", "properties", "constructors");

    static List<YamlEntry> in(String file, Node node, @Nullable YamlEntry parent) {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream()
                    .flatMap(item -> in(file, item, parent).stream())
                    .toList();
        }
        return node instanceof MappingNode mapping
                ? mapping.getValue().stream()
                        .map(pair -> new YamlEntry(
                                place(file, pair.getKeyNode()),
                                pair.getKeyNode() instanceof ScalarNode key ? key.getValue() : "",
                                pair.getValueNode(),
                                parent))
                        .toList()
                : List.of();
    }

    static Place place(String file, Node node) {
        return new Place(file, BrokenYaml.line(node.getStartMark()));
    }

    List<YamlEntry> children() {
        return in(place.source(), value, this);
    }

    Optional<YamlEntry> child(String name) {
        return children().stream().filter(child -> child.is(name)).findFirst();
    }

    /** Itself and all below it, but for steps that are disabled. */
    Stream<YamlEntry> tree() {
        return isDisabled()
                ? Stream.empty()
                : Stream.concat(Stream.of(this), children().stream().flatMap(YamlEntry::tree));
    }

    boolean isDisabled() {
        return value instanceof MappingNode && textOf("disabled").equals("true");
    }

    /** Its text, unless that is written for people. */
    String code() {
        return is("description", "note") ? "" : text().orElse("");
    }

    Optional<String> text() {
        return value instanceof ScalarNode scalar ? Optional.of(scalar.getValue()) : Optional.empty();
    }

    /** Empty if it has no such child. */
    String textOf(String child) {
        return child(child).flatMap(YamlEntry::text).orElse("");
    }

    /** Its value, or the values that it lists, each at its own line. */
    List<YamlEntry> items() {
        return (value instanceof SequenceNode list ? list.getValue() : List.of(value))
                .stream()
                        .map(item -> new YamlEntry(place(place.source(), item), key, item, parent))
                        .toList();
    }

    /** Itself if written short, as in {@code to: x}, or else the child that says the same. */
    Optional<YamlEntry> shortOr(String name) {
        return (text().isPresent() ? Optional.of(this) : child(name))
                .filter(entry -> entry.text().isPresent());
    }

    boolean is(String... names) {
        return List.of(names).contains(StringHelper.dashToCamelCase(key));
    }

    boolean parentIs(String... names) {
        return parent != null && parent.is(names);
    }

    YamlEntry top() {
        return parent == null ? this : parent.top();
    }

    /** Whether its key is a word of Camel's route language. */
    boolean isCamels() {
        return parent == null || (!FREE_FORM.contains(parent.key) && parent.isCamels());
    }
}
