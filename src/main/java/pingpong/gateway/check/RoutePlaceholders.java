package pingpong.gateway.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.PropertiesSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;

/** Fills in {@code {{name}}} as Camel will, and reports the names that have no value. */
final class RoutePlaceholders implements PropertiesSource {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(?:[^{}]|\\{\\{[^{}]*}})+}}");
    private static final Pattern FUNCTION = Pattern.compile("\\{\\{(?!env:|sys:)([\\w-]+):");
    private static final Pattern IN_SIMPLE = Pattern.compile("\\$\\{properties:([\\w.-]+)(:?)");

    private final CamelContext camel;
    private final @Nullable Environment settings;
    private final Findings findings;
    private final Set<String> asked = new HashSet<>();

    /** @param settings null if they could not be read, so that nothing is known to be missing */
    RoutePlaceholders(CamelContext camel, @Nullable Environment settings, Findings findings) {
        this.camel = camel;
        this.settings = settings;
        this.findings = findings;
        camel.getPropertiesComponent().addPropertiesSource(this);
    }

    /** The settings that routes use, which are therefore not misspelt. */
    Set<String> asked() {
        return asked;
    }

    void check(YamlEntry entry) {
        for (YamlEntry item : settings == null ? List.<YamlEntry>of() : entry.items()) {
            String text = item.code();
            PLACEHOLDER.matcher(text).results().forEach(match -> check(item, match.group()));
            IN_SIMPLE.matcher(text).results().forEach(match -> {
                asked.add(match.group(1));
                if (match.group(2).isEmpty()) {
                    check(item, "{{" + match.group(1) + "}}");
                }
            });
        }
    }

    /** The text with what is known filled in; the other placeholders stay. */
    String fill(String text) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(
                        match -> Matcher.quoteReplacement(value(match.group()).orElse(match.group())));
    }

    private void check(YamlEntry entry, String placeholder) {
        String name = placeholder.substring(2, placeholder.length() - 2);
        if (name.startsWith("?") || callsOut(placeholder) || isTemplateParameter(entry, name)) {
            return;
        }
        String value = value(placeholder).orElse(null);
        String remedy = name.matches("[\\w.-]+")
                ? " Set " + name + " in application.yaml, or " + GivenSetting.asVariable(name) + " in the environment."
                : "";
        if (value == null) {
            findings.fault(entry.place(), "The placeholder " + placeholder + " has no value." + remedy);
        } else if (value.isBlank() && name.matches("(env:|sys:)?[\\w.-]+")) {
            findings.warn(entry.place(), "The placeholder " + placeholder + " is empty." + remedy);
        }
    }

    private Optional<String> value(String placeholder) {
        try {
            return callsOut(placeholder) || placeholder.startsWith("{{?")
                    ? Optional.empty()
                    : Optional.ofNullable(camel.getPropertiesComponent().parseUri(placeholder));
        } catch (IllegalArgumentException missing) {
            return Optional.empty();
        }
    }

    /** A function from lib/ may ask a vault over the network. */
    private static boolean callsOut(String placeholder) {
        return FUNCTION.matcher(placeholder)
                .results()
                .anyMatch(match ->
                        match.group(1).equals("bean") || InstalledParts.has("properties-function", match.group(1)));
    }

    private static boolean isTemplateParameter(YamlEntry entry, String name) {
        return entry.top().is("routeTemplate")
                && entry.top()
                        .tree()
                        .anyMatch(other -> other.parentIs("parameters", "beans")
                                && other.is("name")
                                && other.text().equals(Optional.of(name)));
    }

    @Override
    public String getName() {
        return "settings";
    }

    @Override
    public @Nullable String getProperty(String name) {
        asked.add(name);
        return settings == null ? null : settings.getProperty(name);
    }
}
