package pingpong.gateway.cli.preview;

import org.apache.camel.Exchange;
import org.apache.camel.Expression;
import org.apache.camel.Predicate;
import org.apache.camel.spi.Language;
import org.apache.camel.support.ExpressionAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of a language that runs the user's own code.
 *
 * @param methods Camel's bean language, which simple also uses for a path such as {@code body[data][status]}
 */
record SkippedLanguage(String name, @Nullable Language methods, SkippedCalls skipped) implements Language {

    /** Where the bean language's properties have the object whose method is called, if that is at hand already. */
    private static final int INSTANCE = 1;

    @Override
    public Predicate createPredicate(String text) {
        return inItsPlace();
    }

    @Override
    public Expression createExpression(String text) {
        return inItsPlace();
    }

    @Override
    public Expression createExpression(String text, Object @Nullable [] properties) {
        return methods != null && properties != null && properties[INSTANCE] != null
                ? methods.createExpression(text, properties)
                : inItsPlace();
    }

    private ExpressionAdapter inItsPlace() {
        return new ExpressionAdapter() {
            @Override
            public @Nullable Object evaluate(Exchange exchange) {
                skipped.note(methods != null ? "calls a bean" : "has an expression in " + name);
                exchange.setRouteStop(true);
                return null;
            }
        };
    }
}
