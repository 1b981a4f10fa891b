package pingpong.gateway.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A notification that the test has sent, what has been done to it, and the outcome that the gateway shows for it. */
final class Sent {
    static final List<String> FIELDS = List.of("amount", "currency");
    static final String UNREADABLE_AMOUNT = "a lot";

    record Content(boolean isAnswer, String status, int occurrence, Map<String, String> fields) {}

    /** An operator's release: the objections on the screen, and the order as it was then. */
    record Released(List<ModelRules.Objection> shown, int revision, int results, List<String> disputed) {}

    final int number;
    final Content content;

    /** How many results the handler had got when this was sent. */
    final int resultsBefore;

    final List<Released> releases = new ArrayList<>();

    /** The registration under which it arrived, once the order service has replaced that. */
    Map<String, String> earlierRegistration;

    boolean dismissedByOperator;
    List<ModelRules.Objection> objections = List.of();

    /** These four are null until it has been judged. The previous outcome is that of the round before. */
    Long id;

    String outcome;
    String reason;
    String previousOutcome;

    Sent(int number, Content content, int resultsBefore) {
        this.resultsBefore = resultsBefore;
        this.number = number;
        this.content = content;
    }

    static boolean differ(String field, Map<String, String> one, Map<String, String> other) {
        String first = one.get(field);
        String second = other.get(field);
        if (first == null || second == null || first.equals(second)) {
            return false;
        }
        return !field.equals("amount")
                || List.of(first, second).contains(UNREADABLE_AMOUNT)
                || new BigDecimal(first).compareTo(new BigDecimal(second)) != 0;
    }

    String status() {
        return content.status;
    }

    int occurrence() {
        return content.occurrence;
    }

    Map<String, String> fields() {
        return content.fields;
    }

    boolean isAnswer() {
        return content.isAnswer;
    }

    boolean isInterim() {
        return status().equals("PROCESSING");
    }

    boolean isUnreadable() {
        return fields().containsValue(UNREADABLE_AMOUNT);
    }

    boolean is(String anOutcome) {
        return anOutcome.equals(outcome);
    }

    boolean givesSameResultAs(Sent other) {
        return status().equals(other.status()) && occurrence() == other.occurrence();
    }

    @Override
    public String toString() {
        return "#%d %s %s@%d %s".formatted(number, isAnswer() ? "answer" : "push", status(), occurrence(), fields());
    }
}
