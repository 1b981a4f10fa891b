package pingpong.gateway.console.view;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.reconcile.ReconcileMessages;
import tools.jackson.core.JacksonException;

/** Says in a person's words what an entry of the audit trail is about. The trail itself has registrations as JSON. */
final class AuditSubjects {
    private AuditSubjects() {}

    /** In the caller's language. */
    static String describe(String action, Message stored, @Nullable String kind, @Nullable String orderNo) {
        String subject = stored.toString();
        Message order = ReconcileMessages.SUBJECT_ORDER.with(kind + "/" + orderNo);
        Optional<String> fields;
        if (action.equals("amend") && subject.startsWith(order + " from ")) {
            fields = changes(subject.substring((order + " from ").length()));
        } else if (action.equals("cancel") && subject.startsWith(order + " with ")) {
            fields = read(subject.substring((order + " with ").length())).map(FieldLines::of);
        } else {
            return stored.forCaller();
        }
        return order.forCaller()
                + fields.map(lines -> ("\n" + lines).stripTrailing())
                        .orElseGet(() -> subject.substring(order.toString().length()));
    }

    /** A value may itself contain what stands between the two objects. */
    private static Optional<String> changes(String both) {
        for (int end = both.indexOf("} to {"); end >= 0; end = both.indexOf("} to {", end + 1)) {
            Optional<Map<String, String>> before = read(both.substring(0, end + 1));
            if (before.isPresent()) {
                return read(both.substring(end + "} to ".length()))
                        .map(after -> FieldLines.changed(before.get(), after));
            }
        }
        return Optional.empty();
    }

    /** Empty where a very long entry was cut. */
    private static Optional<Map<String, String>> read(String json) {
        try {
            return Optional.of(Json.strings(json));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }
}
