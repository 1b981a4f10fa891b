package pingpong.gateway.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.Timestamp;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** The steps of routes/core/orders.yaml that register an order. */
public final class RegistrationSteps {
    static final String ENDPOINT = "direct:register-order";

    /** The header that says what came of it: CREATED or UNCHANGED. */
    static final String OUTCOME = "registration";

    private static final String REGISTRATION = "gatewayRegistration";

    private final RegistrationReader reader;
    private final ApplyRegistration apply;

    RegistrationSteps(RegistrationReader reader, ApplyRegistration apply) {
        this.reader = reader;
        this.apply = apply;
    }

    /** From JSON, a map or one SQL row in the body, and the headers orderKind and orderNo. */
    public void read(Exchange exchange) {
        Message message = exchange.getMessage();
        exchange.setProperty(
                REGISTRATION,
                message.getBody() instanceof Registration registration
                        ? registration
                        : reader.read(
                                message.getHeader("orderKind", String.class),
                                message.getHeader("orderNo", String.class),
                                content(message)));
    }

    /** Leaves the order's entity in the body, for the jpa endpoint. */
    public void apply(Exchange exchange) {
        ApplyRegistration.Applied applied =
                apply.register(requireNonNull(exchange.getProperty(REGISTRATION, Registration.class)));
        exchange.getMessage().setHeader(OUTCOME, applied.created() ? "CREATED" : "UNCHANGED");
        exchange.getMessage().setBody(applied.order());
    }

    private static JsonNode content(Message message) {
        Object body = message.getBody() instanceof List<?> rows && rows.size() == 1 ? rows.get(0) : message.getBody();
        if (body instanceof List<?> rows) {
            throw Problem.invalid("One order is registered at a time, not " + rows.size());
        }
        if (body instanceof Map<?, ?>) {
            return Json.EXACT.valueToTree(exact("", body));
        }
        byte[] json = body instanceof String text ? text.getBytes(UTF_8) : message.getBody(byte[].class);
        return RegistrationReader.parse(requireNonNullElse(json, new byte[0]));
    }

    private static @Nullable Object exact(String name, @Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, inner) -> copy.put(String.valueOf(key), exact(String.valueOf(key), inner)));
            return copy;
        }
        if (value instanceof Double || value instanceof Float) {
            throw Problem.invalid(name + " is a floating-point number, which may have lost digits."
                    + " Pass the JSON as text, or the value as a string or BigDecimal");
        }
        return value instanceof Timestamp time ? time.toInstant() : value;
    }
}
