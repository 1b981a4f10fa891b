package pingpong.gateway.server.check;

import static pingpong.gateway.server.check.InstalledParts.CATALOG;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.language.simple.types.SimpleIllegalSyntaxException;
import org.apache.camel.util.StringHelper;

/** That an expression's language is installed, that a simple one can be parsed, and that no other text looks like one. */
record ExpressionCheck(CamelContext camel, Findings findings) {
    private static final String[] LANGUAGES = CATALOG.findLanguageNames().toArray(String[]::new);
    private static final String CONDITIONS = "when|filter|validate|onWhen|handled|continued|retryWhile|.*Predicate";

    /** As a shell or Spring would write it. */
    private static final Pattern VARIABLE =
            Pattern.compile("(?<=\\$\\{)[A-Z][A-Z\\d_]*(?=[:}])|(?<=(?:^|[\\s=/])\\$)[A-Z][A-Z\\d_]{2,}\\b");

    /** In a path, but for the components that evaluate their own, or in the query of an address. */
    private static final String IN_URI = "(?s)((?!sql|language|bean|jpa)[^?]*|http.*)\\$\\{.*";

    void check(YamlEntry entry) {
        if (entry.is("simple")) {
            parse(entry.shortOr("expression"), isCondition(entry), Finding.Stops.BOTH);
        } else if (entry.is("log") && entry.parentIs("steps")) {
            parse(entry.shortOr("message"), false, Finding.Stops.BOTH);
        } else if (entry.is("toD")) {
            // It may be written in another language, so only the start can be sure.
            parse(entry.shortOr("uri"), false, Finding.Stops.CHECK);
        } else if (entry.is("constant")) {
            checkLiteral(entry.shortOr("expression"), text -> text.contains("${"), "simple");
        } else if (entry.is("to")) {
            checkLiteral(entry.shortOr("uri"), text -> text.matches(IN_URI), "toD");
        } else if (entry.isFreeForm() || (entry.is("uri") && !entry.parentIs("to", "toD"))) {
            checkLiteral(entry, text -> false, "");
        } else if (entry.parentIs("marshal", "unmarshal")) {
            InstalledParts.checkDataFormat(entry, findings);
        } else if (entry.is(LANGUAGES) && !InstalledParts.has("language", entry.key())) {
            String remedy = InstalledParts.howToInstall(CATALOG.languageModel(entry.key()));
            findings.fault(entry.place(), "The language '" + entry.key() + "' is not installed." + remedy);
        }
    }

    private static boolean isCondition(YamlEntry entry) {
        YamlEntry parent = entry.parent();
        return parent != null
                && (parent.name().matches(CONDITIONS) || (parent.is("expression") && isCondition(parent)));
    }

    private void checkLiteral(YamlEntry entry, Predicate<String> hasExpression, String instead) {
        String remedy = " For a value of the message, use " + instead + ". For a setting, write {{name}}.";
        if (VARIABLE.matcher(entry.written()).find() || hasExpression.test(entry.text())) {
            findings.warn(entry.place(), "The text after $ is not replaced by a value here." + remedy(entry, remedy));
        }
    }

    private static String remedy(YamlEntry entry, String unlessVariable) {
        Matcher name = VARIABLE.matcher(entry.written());
        return name.find() ? " For an environment variable, write {{" + name.group() + "}}." : unlessVariable;
    }

    private void parse(YamlEntry entry, boolean condition, Finding.Stops stops) {
        String text = entry.text().strip();
        try {
            // Parsing these would look up a setting, a bean, a class or a file.
            if (text.matches("(?s).*(\\{\\{|\\b(bean|ref|type|resource|language):).*")) {
                return;
            } else if (condition) {
                camel.resolveLanguage("simple").createPredicate(text);
            } else {
                camel.resolveLanguage("simple").createExpression(text);
            }
        } catch (SimpleIllegalSyntaxException e) {
            String remedy = remedy(entry, meantFunction(e.getShortMessage()));
            findings.add(entry.place(), "The simple expression is wrong: " + e.getShortMessage() + "." + remedy, stops);
        }
    }

    private static String meantFunction(String problem) {
        String written = StringHelper.after(problem, "Unknown function: ", "").split("\\W", 2)[0];
        List<String> functions = CATALOG.languageModel("simple").getFunctions().stream()
                .map(function -> function.getName().split("\\W", 2)[0])
                .toList();
        boolean isHeader = ResultNames.HEADERS.contains(written);
        return isHeader ? Spelling.didYouMean("${header." + written + "}") : Spelling.didYouMean(written, functions);
    }
}
