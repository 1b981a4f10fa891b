package pingpong.gateway.signals;

import java.util.regex.Pattern;
import pingpong.gateway.assessment.internal.Condition;

/**
 * A condition as direct:alert is told of it, or its end.
 *
 * @param count zero once it is over
 */
record Alert(String name, String subject, long count, String text, String remedy, String page) {
    /** A destination's reply may quote personal data, which erasure could not take out of a chat. */
    private static final Pattern REPLY = Pattern.compile("\\. Reply: .*", Pattern.DOTALL);

    static Alert of(Condition condition) {
        return new Alert(
                condition.name().name(),
                condition.subject(),
                condition.count(),
                REPLY.matcher(condition.text()).replaceFirst(""),
                condition.remedy(),
                condition.link());
    }

    static Alert over(String name, String subject) {
        return new Alert(name, subject, 0, "Resolved: " + (name + " " + subject).strip(), "", "pingpong/overview");
    }

    boolean isFiring() {
        return count > 0;
    }
}
