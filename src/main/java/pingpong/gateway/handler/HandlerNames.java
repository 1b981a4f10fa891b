package pingpong.gateway.handler;

import java.util.regex.Pattern;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;

/** Which names a handler may have, and which are in use. */
final class HandlerNames {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}._-]{1,60}");
    private static final String IS_KNOWN = """
            SELECT EXISTS (SELECT FROM gateway.handler WHERE name = :name)
                OR EXISTS (SELECT FROM gateway.delivery WHERE handler = :name AND state = 'PENDING')
            """;

    private HandlerNames() {}

    public static boolean isValid(String name) {
        return NAME.matcher(name).matches();
    }

    /** A handler is known once it has had a route, or while deliveries wait for it. */
    public static void requireKnown(Pool pool, String name) {
        if (!isValid(name)
                || !pool.sql()
                        .sql(IS_KNOWN)
                        .param("name", name)
                        .query(Boolean.class)
                        .single()) {
            throw Problem.notFound(HandlerMessages.NO_SUCH_HANDLER.with(Text.line(name, 60)));
        }
    }
}
