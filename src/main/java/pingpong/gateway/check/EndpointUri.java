package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.util.StringHelper;
import org.springframework.util.StringUtils;
import pingpong.gateway.routes.RouteFiles;

/** An endpoint as a route or a setting names it, with its placeholders filled in. */
record EndpointUri(Place place, String base, List<Option> options, boolean consumed) {
    /** Stands for a value that no check may or can read: a RAW() secret, a list or a map. */
    private static final String UNREAD = "${}";

    private static final Pattern EXPRESSION = Pattern.compile("(?s)\\$\\{.*?}");

    record Option(Place place, String name, String value) {
        boolean is(String camelCase) {
            return StringHelper.dashToCamelCase(name).equalsIgnoreCase(camelCase);
        }

        boolean isKnown() {
            return EndpointUri.isKnown(value);
        }
    }

    static Optional<EndpointUri> of(YamlEntry step, UnaryOperator<String> fill) {
        if (!step.isCamels() || !step.is("from", "to", "toD", "wireTap", "poll", "deadLetterUri")) {
            return Optional.empty();
        }
        List<Option> parameters = step.child("parameters").stream()
                .flatMap(all -> all.children().stream())
                .map(one ->
                        new Option(one.place(), one.key(), one.text().map(fill).orElse(UNREAD)))
                .toList();
        return step.shortOr("uri")
                .map(uri -> of(uri.place(), fill.apply(uri.text().orElseThrow()), parameters, step.is("from", "poll")));
    }

    static EndpointUri of(Place place, String uri, List<Option> parameters, boolean consumed) {
        // RAW() and simple expressions may hold the characters that divide a URI.
        String masked = EXPRESSION
                .matcher(uri.replaceAll("(?s)RAW(\\(.*?\\)|\\{.*?})(?=&|$)", Matcher.quoteReplacement(UNREAD)))
                .replaceAll(found -> Matcher.quoteReplacement(found.group().replaceAll("[?&=]", "")));
        List<Option> options = new ArrayList<>(parameters);
        for (String pair : StringUtils.tokenizeToStringArray(StringHelper.after(masked, "?", ""), "&")) {
            options.add(new Option(
                    place,
                    pair.split("=", 2)[0].strip(),
                    StringHelper.after(pair, "=", "").strip()));
        }
        EndpointUri whole = new EndpointUri(place, RouteFiles.withoutOptions(masked), options, consumed);
        // Visual editors write direct:x as uri: direct, with the name among the parameters.
        return whole.base.equals("direct")
                ? new EndpointUri(place, "direct:" + whole.option("name").orElse(""), options, consumed)
                : whole;
    }

    /** False for text that is completed only when the route runs, or whose placeholder has no value. */
    static boolean isKnown(String text) {
        return !text.contains("{{") && !text.contains("${");
    }

    String scheme() {
        return base.split(":", 2)[0];
    }

    Optional<String> option(String name) {
        return options.stream()
                .filter(option -> option.is(name))
                .map(Option::value)
                .findFirst();
    }
}
