package pingpong.gateway.check;

import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.language.simple.types.SimpleIllegalSyntaxException;
import org.apache.camel.spi.Language;

/** That an expression's language is installed, and that a simple expression can be parsed. */
record Expressions(CamelContext camel, Placeholders placeholders, Findings findings) {
    private static final String[] CONDITIONS = {
        "when", "filter", "validate", "onWhen", "handled", "continued", "retryWhile", "completionPredicate"
    };

    /** Parsing these looks up a bean, a class or a file. */
    private static final Pattern LOOKS_UP = Pattern.compile("\\{\\{|\\b(bean|ref|type|resource):");

    void check(Entry entry) {
        if (!entry.isCamels()) {
            return;
        }
        if (entry.is("simple")) {
            entry.shortOr("expression").ifPresent(text -> parse(text, isCondition(entry)));
        } else if (entry.is("log") && entry.parentIs("steps")) {
            entry.shortOr("message").ifPresent(text -> parse(text, false));
        } else if (!entry.is("expression", "language", "method")
                && Installed.isLanguage(entry.key())
                && !Installed.has("language", entry.key())) {
            findings.fault(entry.place(), Installed.lacks("language", entry.key()));
        }
    }

    private static boolean isCondition(Entry entry) {
        Entry parent = entry.parent();
        return parent != null && (parent.is(CONDITIONS) || (parent.is("expression") && isCondition(parent)));
    }

    private void parse(Entry entry, boolean condition) {
        String text = placeholders.fill(entry.text().orElseThrow()).strip();
        if (LOOKS_UP.matcher(text).find()) {
            return;
        }
        try {
            Language simple = camel.resolveLanguage("simple");
            if (condition) {
                simple.createPredicate(text);
            } else {
                simple.createExpression(text);
            }
        } catch (SimpleIllegalSyntaxException e) {
            findings.fault(entry.place(), "The simple expression is wrong: " + e.getShortMessage());
        }
    }
}
