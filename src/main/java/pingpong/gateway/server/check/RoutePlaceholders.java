package pingpong.gateway.server.check;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.spi.PropertiesComponent;
import org.apache.camel.spi.PropertiesSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.routes.ForwardTo;

/**
 * Fills in {@code {{name}}} as Camel will, and reports the names that have no value.
 *
 * @param settings null if they could not be read, so that nothing is known to be missing
 * @param asked collects the settings that routes use, which are therefore not misspelt
 */
record RoutePlaceholders(
        PropertiesComponent camel, @Nullable Environment settings, Set<String> asked, Findings findings)
        implements PropertiesSource {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(?:[^{}]|\\{\\{[^{}]*}})+}}");
    private static final String REMEDY = " Set %s in application.yaml, or %s in the environment.";
    private static final Pattern FUNCTION = Pattern.compile("\\{\\{(?!env:|sys:)([\\w-]+):");

    void check(YamlEntry entry) {
        String text = entry.written().replaceAll("\\$\\{properties:([\\w.-]+(:[^{}]*)?)}", "{{$1}}");
        for (Matcher found = PLACEHOLDER.matcher(text); settings != null && found.find(); ) {
            String placeholder = found.group();
            String name = placeholder.substring(2, placeholder.length() - 2);
            String value = entry.fill().apply(placeholder);
            String remedy = name.matches("[\\w.-]+") ? REMEDY.formatted(name, GivenSetting.asVariable(name)) : "";
            if (value.equals(placeholder) && !isLeftOpen(placeholder)) {
                findings.fault(entry.place(), "The placeholder " + placeholder + " has no value." + remedy);
            } else if (value.isBlank() && name.matches("(env:|sys:)?[\\w.-]+")) {
                findings.warn(entry.place(), "The placeholder " + placeholder + " is empty." + remedy);
            }
        }
    }

    /** The text with what is known filled in; the other placeholders stay. */
    String fill(String text) {
        return PLACEHOLDER.matcher(text).replaceAll(match -> Matcher.quoteReplacement(value(match.group())));
    }

    private String value(String placeholder) {
        try {
            return isLeftOpen(placeholder) ? placeholder : requireNonNullElse(camel.parseUri(placeholder), placeholder);
        } catch (IllegalArgumentException missing) {
            return placeholder;
        }
    }

    /** It is optional, or calls a function from lib/, which may ask a vault over the network. */
    private static boolean isLeftOpen(String placeholder) {
        Stream<String> functions = FUNCTION.matcher(placeholder).results().map(match -> match.group(1));
        return placeholder.startsWith("{{?")
                || functions.anyMatch(name -> name.equals("bean") || InstalledParts.has("properties-function", name));
    }

    @Override
    public String getName() {
        return "settings";
    }

    @Override
    public @Nullable String getProperty(String name) {
        asked.add(name);
        if (settings == null || !settings.containsProperty(name)) {
            return null;
        }
        return name.equals(ForwardTo.SETTING) ? ForwardTo.of(settings) : settings.getProperty(name);
    }
}
