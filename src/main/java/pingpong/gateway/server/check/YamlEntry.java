package pingpong.gateway.server.check;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A key of a route file with its value. An item of the file is an entry with no key and no parent.
 *
 * @param fill puts the values of placeholders into a text
 */
record YamlEntry(
        Place place, String key, Node value, @Nullable YamlEntry parent, UnaryOperator<String> fill) {

    static List<YamlEntry> below(List<YamlEntry> entries) {
        return entries.stream().flatMap(entry -> entry.children().stream()).toList();
    }

    /** Of a list, the keys of all its items. */
    List<YamlEntry> children() {
        if (value instanceof MappingNode mapping) {
            return mapping.getValue().stream().map(this::childOf).toList();
        }
        return value instanceof SequenceNode ? below(items()) : List.of();
    }

    /** Its value, or the values that it lists, each at its own line. */
    List<YamlEntry> items() {
        List<Node> items = value instanceof SequenceNode list ? list.getValue() : List.of(value);
        return items.stream()
                .map(item -> new YamlEntry(placeOf(item), key, item, parent, fill))
                .toList();
    }

    Optional<YamlEntry> child(String name) {
        return children().stream().filter(child -> child.name().equals(name)).findFirst();
    }

    /** Itself if written short, as in {@code to: x}, or else the child that says the same. */
    YamlEntry shortOr(String name) {
        return child(name).orElse(this);
    }

    /** Itself and all below it, but for steps that are disabled and for text that is written for people. */
    Stream<YamlEntry> tree() {
        return isDisabled() || is("description", "note")
                ? Stream.empty()
                : Stream.concat(Stream.of(this), children().stream().flatMap(YamlEntry::tree));
    }

    boolean isDisabled() {
        return value instanceof MappingNode && textOf("disabled").equals("true");
    }

    /** With its placeholders, and so without the secrets behind them. Empty for a list or a map. */
    String written() {
        return value instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    String text() {
        return fill.apply(written());
    }

    String textOf(String child) {
        return child(child).map(YamlEntry::text).orElse("");
    }

    /** A step's expression as the simple language would write it, or ${} for one in another language. */
    String expression() {
        YamlEntry holder = shortOr("expression");
        return holder.child("constant")
                .or(() -> holder.child("simple"))
                .map(language -> language.shortOr("expression").text())
                .or(() -> holder.child("header")
                        .map(header ->
                                "${header." + header.shortOr("expression").text() + "}"))
                .orElse("${}");
    }

    /** Camel takes set-header for setHeader. */
    String name() {
        return StringHelper.dashToCamelCase(key);
    }

    boolean is(String... words) {
        return List.of(words).contains(name()) && !isFreeForm();
    }

    boolean parentIs(String... words) {
        return parent != null && parent.is(words);
    }

    /** Whether its key is the user's own or a component's, and no word of Camel's route language. */
    boolean isFreeForm() {
        return parent != null && (parentIs("parameters", "properties", "constructors") || parent.isFreeForm());
    }

    private YamlEntry childOf(NodeTuple pair) {
        String name = pair.getKeyNode() instanceof ScalarNode scalar ? scalar.getValue() : "";
        return new YamlEntry(placeOf(pair.getKeyNode()), name, pair.getValueNode(), this, fill);
    }

    private Place placeOf(Node node) {
        return new Place(place.source(), Math.max(place.line(), BrokenYaml.line(node.getStartMark())));
    }
}
