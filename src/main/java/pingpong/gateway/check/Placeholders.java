package pingpong.gateway.check;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.PropertiesSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;

/** Fills in {@code {{name}}} as Camel will, and reports the names that have no value. */
final class Placeholders implements PropertiesSource {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(?:[^{}]|\\{\\{[^{}]*}})+}}");
    private static final Pattern FUNCTION = Pattern.compile("\\{\\{(?!env:|sys:)([\\w-]+):");
    private static final Pattern IN_SIMPLE = Pattern.compile("\\$\\{properties:([\\w.-]+)(:?)");

    private final CamelContext camel;
    private final @Nullable Environment settings;
    private final Findings findings;
    private final Set<String> asked = new HashSet<>();

    /** @param settings null if they could not be read, so that nothing is known to be missing */
    Placeholders(CamelContext camel, @Nullable Environment settings, Findings findings) {
        this.camel = camel;
        this.settings = settings;
        this.findings = findings;
        camel.getPropertiesComponent().addPropertiesSource(this);
    }

    /** The settings that routes use, which are therefore not misspelt. */
    Set<String> asked() {
        return asked;
    }

    void check(Entry entry) {
        if (settings == null || entry.is("description", "note")) {
            return;
        }
        for (Entry item : entry.texts()) {
            String text = item.text().orElseThrow();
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

    private void check(Entry entry, String placeholder) {
        String name = placeholder.substring(2, placeholder.length() - 2);
        if (!name.startsWith("?")
                && !callsOut(placeholder)
                && !isTemplateParameter(entry, name)
                && value(placeholder).isEmpty()) {
            findings.fault(
                    entry.place(),
                    "The placeholder " + placeholder + " has no value."
                            + (name.matches("[\\w.-]+")
                                    ? " Set " + name + " in application.yaml, or " + GivenSetting.asVariable(name)
                                            + " in the environment."
                                    : ""));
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
                .anyMatch(
                        match -> match.group(1).equals("bean") || Installed.has("properties-function", match.group(1)));
    }

    private static boolean isTemplateParameter(Entry entry, String name) {
        return entry.top().is("routeTemplate")
                && entry.top()
                        .tree()
                        .anyMatch(other -> other.is("name")
                                && other.parentIs("parameters", "beans")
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
