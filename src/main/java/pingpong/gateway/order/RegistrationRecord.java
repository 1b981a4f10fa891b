package pingpong.gateway.order;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.internal.OrderEvent;
import pingpong.gateway.order.internal.OrderHistory;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Message;
import pingpong.gateway.text.Text;

/** Writes each change of a registration to the order's history and, if it bears on a result, to the audit trail. */
record RegistrationRecord(OrderHistory history, AuditTrail audit) {
    static final String SETTLE = "settle";

    void registered(OrderState order, RegistrationRequest request, Map<String, String> fields) {
        add(
                order,
                OrderEvent.Type.REGISTERED,
                request.registrar(),
                request.via().name(),
                null,
                fields);
    }

    void imported(OrderState order, Registrar registrar, Result result) {
        add(order, OrderEvent.Type.IMPORTED, registrar, result.status(), null, result.fields());
        audit.record(registrar.by(), SETTLE, settled(order.key(), result.status()), order.id());
    }

    static Message settled(OrderKey order, String status) {
        return OrderMessages.SUBJECT_ORDER_PROCESSED.with(order, status);
    }

    void amended(OrderState order, Registrar registrar, Map<String, String> before, Map<String, String> after) {
        add(order, OrderEvent.Type.AMENDED, registrar, null, before, after);
        audit.record(
                registrar.by(),
                "amend",
                Message.verbatim("order " + order.key() + " from " + Json.write(before) + " to " + Json.write(after)),
                order.id());
    }

    void referred(OrderState order, Registrar registrar, Map<String, String> references) {
        add(order, OrderEvent.Type.REFERENCES_CHANGED, registrar, null, order.references(), references);
    }

    void cancelled(OrderState order, Registrar registrar, Map<String, String> before, @Nullable Message warning) {
        for (Result imported : order.results()) {
            add(order, OrderEvent.Type.IMPORT_WITHDRAWN, registrar, imported.status(), imported.fields(), null);
            Message subject = OrderMessages.SUBJECT_IMPORTED_RESULT.with(imported.status(), order.key());
            audit.record(
                    registrar.by(),
                    "withdraw",
                    warning == null ? subject : OrderMessages.SUBJECT_WITH_WARNING.with(subject, warning),
                    order.id());
        }
        add(order, OrderEvent.Type.CANCELLED, registrar, null, before, null);
        audit.record(
                registrar.by(),
                "cancel",
                Message.verbatim("order " + order.key() + " with " + Json.write(before)),
                order.id());
    }

    private void add(
            OrderState order,
            OrderEvent.Type type,
            Registrar registrar,
            @Nullable String label,
            @Nullable Map<String, String> before,
            @Nullable Map<String, String> after) {
        history.add(List.of(new OrderEvent(
                order.id(), type, Text.line(registrar.by().actor(), 200), label, before, after, null, null)));
    }
}
