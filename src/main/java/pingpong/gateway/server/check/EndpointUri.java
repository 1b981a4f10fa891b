package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.util.StringHelper;
import org.springframework.util.StringUtils;
import pingpong.gateway.settings.routes.RouteFiles;

/** An endpoint as a route or a setting names it, with its placeholders filled in. */
record EndpointUri(Place place, String base, List<Option> options, boolean consumed) {
    private static final Pattern EXPRESSION = Pattern.compile("(?s)\\$\\{.*?}");

    /** Its value is empty if it is a list or a map. */
    record Option(Place place, String name, String value) {}

    static Optional<EndpointUri> of(YamlEntry step) {
        YamlEntry uri = step.shortOr("uri");
        if (!step.is("from", "to", "toD", "wireTap", "poll", "deadLetterUri")
                || uri.written().isEmpty()) {
            return Optional.empty();
        }
        List<Option> options = new ArrayList<>();
        for (YamlEntry one : YamlEntry.below(step.child("parameters").stream().toList())) {
            options.add(new Option(one.place(), one.key(), one.text()));
        }
        EndpointUri written = of(uri.place(), uri.text());
        options.addAll(written.options);
        // Visual editors write direct:x as uri: direct, with the name among the parameters.
        String name =
                written.base.equals("direct") ? ":" + step.shortOr("parameters").textOf("name") : "";
        return Optional.of(new EndpointUri(uri.place(), written.base + name, options, step.is("from", "poll")));
    }

    /** One that is sent to. */
    static EndpointUri of(Place place, String text) {
        // A RAW() secret, which no check may read, and an expression may hold the characters that divide a URI.
        String masked = EXPRESSION
                .matcher(text.replaceAll("(?s)RAW(\\(.*?\\)|\\{.*?})(?=&|$)", "\\${}"))
                .replaceAll(found -> Matcher.quoteReplacement(found.group().replaceAll("[?&=]", "")));
        List<Option> options = new ArrayList<>();
        for (String pair : StringUtils.tokenizeToStringArray(StringHelper.after(masked, "?", ""), "&")) {
            String[] parts = pair.split("=", 2);
            options.add(new Option(place, parts[0].strip(), parts.length > 1 ? parts[1].strip() : ""));
        }
        return new EndpointUri(place, RouteFiles.withoutOptions(masked), options, false);
    }

    /** Empty for a step that names no endpoint. */
    static String baseOf(YamlEntry step) {
        return of(step).map(EndpointUri::base).orElse("");
    }

    /** False for text that is completed only when the route runs, or whose placeholder has no value. */
    static boolean isKnown(String text) {
        return !text.contains("{{") && !text.contains("${");
    }

    String scheme() {
        return base.split(":", 2)[0];
    }

    String option(String name) {
        return options.stream()
                .filter(option -> Spelling.same(option.name, name))
                .map(Option::value)
                .findFirst()
                .orElse("");
    }
}
