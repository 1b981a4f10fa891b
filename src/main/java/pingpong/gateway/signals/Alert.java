package pingpong.gateway.signals;

import java.util.regex.Pattern;
import pingpong.gateway.handler.HandlerMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.signals.assessment.Condition;

/**
 * A condition as direct:alert is told of it, or its end.
 *
 * @param count zero once it is over
 */
record Alert(String name, String subject, long count, Message text, Message remedy, String page) {
    /** A destination's reply may quote personal data, which erasure could not take out of a chat. */
    private static final Pattern REPLY = Pattern.compile("\\. Reply: .*", Pattern.DOTALL);

    static Alert of(Condition condition) {
        return new Alert(
                condition.name().name(),
                condition.subject(),
                condition.count(),
                withoutReply(condition.text()),
                condition.remedy(),
                condition.link());
    }

    static Alert over(String name, String subject) {
        return new Alert(
                name,
                subject,
                0,
                SignalsMessages.ALERT_RESOLVED.with((name + " " + subject).strip()),
                Message.verbatim(""),
                "pingpong/overview");
    }

    boolean isFiring() {
        return count > 0;
    }

    private static Message withoutReply(Message text) {
        // The pattern is for an error that was stored without its code.
        return text.without(HandlerMessages.REPLY)
                .map(part -> REPLY.matcher(part).replaceFirst(""));
    }
}
