package pingpong.gateway.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A notification that the test has sent, what has been done to it, and the outcome that the gateway shows for it. */
final class Sent {
    static final List<String> FIELDS = List.of("amount", "currency");
    static final String UNREADABLE_AMOUNT = "a lot";

    record Content(boolean isAnswer, String status, int occurrence, Map<String, String> fields, String amountPath) {}

    /** An operator's release: the objections on the screen, and the order as it was then. */
    record Released(List<ModelRules.Objection> shown, int revision, int results, List<String> disputed) {}

    final int number;
    final Content content;

    /** How many results the handler had got when this was sent. */
    final int resultsBefore;

    final List<Released> releases = new ArrayList<>();

    /** The registration under which it arrived, once the order service has replaced that. */
    Map<String, String> earlierRegistration;

    /** What the catalogue reads in it now. For a result: what the handler got. */
    Map<String, String> fields;

    /** What an earlier catalogue read in it, and this one does not. */
    Map<String, String> readBefore = Map.of();

    /** For a result: the first push that brought it or agreed with it. */
    Sent firstPush;

    /** Held or dismissed as UNREADABLE, which a dismissed one stays whatever the catalogue is. */
    boolean couldNotBeRead;

    boolean dismissedByOperator;
    List<ModelRules.Objection> objections = List.of();

    /** These four are null until it has been judged. The previous outcome is that of the round before. */
    Long id;

    String outcome;
    String reason;
    String previousOutcome;

    Sent(int number, Content content, int resultsBefore, String amountPath) {
        this.resultsBefore = resultsBefore;
        this.number = number;
        this.content = content;
        this.fields = readAt(amountPath);
    }

    void catalogueChanged(String amountPath) {
        if (!is("ROUTED") && !is("DUPLICATE")) {
            readBefore = outcome == null || !fields.containsKey("amount")
                    ? Map.of()
                    : Map.of("amount", fields.get("amount"));
            fields = readAt(amountPath);
        }
    }

    private Map<String, String> readAt(String amountPath) {
        Map<String, String> read = new TreeMap<>(content.fields);
        if (!amountPath.equals(content.amountPath)) {
            read.remove("amount");
        }
        return read;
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
        return fields;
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

    boolean saysTheSameAs(Sent other) {
        return content.equals(other.content)
                || (!content.fields.containsKey("amount")
                        && isAnswer() == other.isAnswer()
                        && givesSameResultAs(other)
                        && content.fields.equals(other.content.fields));
    }

    boolean givesSameResultAs(Sent other) {
        return status().equals(other.status()) && occurrence() == other.occurrence();
    }

    @Override
    public String toString() {
        return "#%d %s %s@%d %s".formatted(number, isAnswer() ? "answer" : "push", status(), occurrence(), fields());
    }
}
