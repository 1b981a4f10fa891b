package pingpong.gateway.console.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import pingpong.gateway.problem.Problem;

/** The last row of a page. The next page begins below it in the index, however deep that is and whatever was added. */
public record Cursor(Instant at, long id) {
    public static Cursor parse(String text) {
        try {
            String[] parts = new String(Base64.getUrlDecoder().decode(text), UTF_8).split(" ", -1);
            if (parts.length == 2 && parts[0].matches("\\d{4}-.*")) {
                return new Cursor(Instant.parse(parts[0]), Long.parseLong(parts[1]));
            }
        } catch (IllegalArgumentException | DateTimeException e) {
            throw notACursor();
        }
        throw notACursor();
    }

    private static Problem notACursor() {
        return Problem.malformed("cursor must be the value of next from the page before");
    }

    @Override
    public String toString() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString((at + " " + id).getBytes(UTF_8));
    }
}
