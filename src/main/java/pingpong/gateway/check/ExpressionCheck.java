package pingpong.gateway.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.language.simple.types.SimpleIllegalSyntaxException;
import org.apache.camel.spi.Language;
import org.apache.camel.util.StringHelper;

/** That an expression's language is installed, that a simple one can be parsed, and that no other text looks like one. */
record ExpressionCheck(CamelContext camel, RoutePlaceholders placeholders, Findings findings) {
    private static final List<String> LANGUAGES = InstalledParts.CATALOG.findLanguageNames();
    private static final String[] CONDITIONS = {
        "when", "filter", "validate", "onWhen", "handled", "continued", "retryWhile", "completionPredicate"
    };

    /** Parsing these looks up a bean, a class or a file. */
    private static final Pattern LOOKS_UP = Pattern.compile("\\{\\{|\\b(bean|ref|type|resource):");

    /** As a shell or Spring would write it. */
    private static final Pattern VARIABLE =
            Pattern.compile("(?<=\\$\\{)[A-Z][A-Z\\d_]*(?=[:}])|(?<=(?:^|[\\s=/])\\$)[A-Z][A-Z\\d_]{2,}\\b");

    private static final Pattern IN_CONSTANT = Pattern.compile("\\$\\{");

    /** In a path, but for the components that evaluate their own, or in the query of an address. */
    private static final Pattern IN_URI = Pattern.compile("^(?:(?!sql|language|bean|jpa)[^?]*|http.*)\\$\\{");

    void check(YamlEntry entry) {
        if (entry.isCamels() && entry.is("simple")) {
            entry.shortOr("expression").ifPresent(text -> parse(text, isCondition(entry), Finding.Stops.BOTH));
        } else if (entry.is("log") && entry.parentIs("steps")) {
            entry.shortOr("message").ifPresent(text -> parse(text, false, Finding.Stops.BOTH));
        } else if (entry.is("toD") && entry.parentIs("steps")) {
            // It may be written in another language, so only the start can be sure.
            entry.shortOr("uri")
                    .filter(uri -> !uri.code().contains("language:"))
                    .ifPresent(uri -> parse(uri, false, Finding.Stops.CHECK));
        } else if (entry.isCamels() && entry.is("constant")) {
            entry.shortOr("expression")
                    .ifPresent(text -> checkLiteral(text, IN_CONSTANT, "simple in place of constant"));
        } else if (entry.isCamels() && entry.is("to")) {
            entry.shortOr("uri").ifPresent(uri -> checkLiteral(uri, IN_URI, "toD in place of to"));
        } else if (!entry.isCamels() || (entry.is("uri") && !entry.parentIs("toD"))) {
            entry.text().flatMap(ExpressionCheck::forVariable).ifPresent(remedy -> warnUnfilled(entry, remedy));
        } else if (LANGUAGES.contains(entry.key()) && !InstalledParts.has("language", entry.key())) {
            findings.fault(
                    entry.place(),
                    "The language '" + entry.key() + "' is not installed."
                            + InstalledParts.howToInstall(InstalledParts.CATALOG.languageModel(entry.key())));
        }
    }

    private static boolean isCondition(YamlEntry entry) {
        YamlEntry parent = entry.parent();
        return parent != null && (parent.is(CONDITIONS) || (parent.is("expression") && isCondition(parent)));
    }

    private void checkLiteral(YamlEntry entry, Pattern expression, String instead) {
        String text = entry.text().orElseThrow();
        if (forVariable(text).isPresent()
                || expression.matcher(placeholders.fill(text)).find()) {
            warnUnfilled(
                    entry,
                    forVariable(text)
                            .orElse(" For a value of the message, use " + instead
                                    + ". For a setting, write {{name}}."));
        }
    }

    private void warnUnfilled(YamlEntry entry, String remedy) {
        findings.warn(entry.place(), "The text after $ is not replaced by a value here." + remedy);
    }

    private static Optional<String> forVariable(String text) {
        return VARIABLE.matcher(text)
                .results()
                .findFirst()
                .map(name -> " For an environment variable, write {{" + name.group() + "}}.");
    }

    private void parse(YamlEntry entry, boolean condition, Finding.Stops stops) {
        String text = placeholders.fill(entry.text().orElseThrow()).strip();
        try {
            if (!LOOKS_UP.matcher(text).find()) {
                Language simple = camel.resolveLanguage("simple");
                if (condition) {
                    simple.createPredicate(text);
                } else {
                    simple.createExpression(text);
                }
            }
        } catch (SimpleIllegalSyntaxException e) {
            String problem = e.getShortMessage() + ".";
            String remedy = forVariable(text).orElseGet(() -> meantFunction(problem));
            findings.add(entry.place(), "The simple expression is wrong: " + problem + remedy, stops);
        }
    }

    private static String meantFunction(String problem) {
        String written = StringHelper.after(problem, "Unknown function: ", "").split("\\W", 2)[0];
        if (ResultHeaderNames.OF_RESULT.contains(written)) {
            return Spelling.didYouMean("${header." + written + "}");
        }
        return Spelling.didYouMean(
                written,
                InstalledParts.CATALOG.languageModel("simple").getFunctions().stream()
                        .map(function -> function.getName().split("\\W", 2)[0])
                        .toList());
    }
}
