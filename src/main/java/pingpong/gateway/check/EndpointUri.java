package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.camel.util.StringHelper;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.routes.RouteFiles;

/** An endpoint as a route or a setting names it, with its placeholders filled in. */
record EndpointUri(Place place, String base, List<Option> options, boolean consumed) {
    /** @param value null for a list or a map */
    record Option(Place place, String name, @Nullable String value) {}

    static Optional<EndpointUri> of(Entry step, UnaryOperator<String> fill) {
        if (!step.isCamels() || !step.is("from", "to", "toD", "wireTap", "poll", "deadLetterUri")) {
            return Optional.empty();
        }
        List<Option> parameters = step.child("parameters").stream()
                .flatMap(all -> all.children().stream())
                .map(one ->
                        new Option(one.place(), one.key(), one.text().map(fill).orElse(null)))
                .toList();
        return step.shortOr("uri")
                .map(uri -> of(uri.place(), fill.apply(uri.text().orElseThrow()), parameters, step.is("from", "poll")));
    }

    static EndpointUri of(Place place, String uri, List<Option> parameters, boolean consumed) {
        List<Option> options = new ArrayList<>(parameters);
        // RAW() and simple expressions may hold any character; no check needs their text.
        String masked = uri.replaceAll("(?s)RAW\\(.*?\\)(?=&|$)|RAW\\{.*?}(?=&|$)|\\$\\{.*?}", "\\${}");
        for (String pair : StringHelper.after(masked, "?", "").split("&")) {
            if (!pair.isBlank()) {
                options.add(new Option(
                        place,
                        pair.split("=", 2)[0].strip(),
                        StringHelper.after(pair, "=", "").strip()));
            }
        }
        String base = RouteFiles.withoutOptions(masked);
        // Visual editors write direct:x as uri: direct, with the name among the parameters.
        for (Option option : base.equals("direct") ? parameters : List.<Option>of()) {
            base = option.name().equals("name") ? "direct:" + option.value() : base;
        }
        return new EndpointUri(place, base, options, consumed);
    }

    /** False for text that is completed only when the route runs, or whose placeholder has no value. */
    static boolean isKnown(String text) {
        return !text.contains("{{") && !text.contains("${");
    }

    String scheme() {
        return base.split(":", 2)[0];
    }
}
