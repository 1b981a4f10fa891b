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
import pingpong.gateway.order.internal.LookupSteps;
import pingpong.gateway.order.internal.OrderEvent.Via;
import pingpong.gateway.order.internal.Registered;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.table.internal.WrittenValue;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps of routes/core/orders.yaml that register an order. */
public final class RegistrationSteps {
    static final String ENDPOINT = "direct:register-order";

    /** The header that says what came of it: a {@link Registered}. */
    static final String OUTCOME = "registration";

    /** The property that says it in full: a {@link RegistrationEffect}. */
    static final String EFFECT = "gatewayRegistrationEffect";

    private static final String REQUEST = "gatewayRegistration";

    /** In a look-up's answer: the result that was processed elsewhere. */
    private static final String PROCESSED_AS = "processedAs";

    private final RegistrationReader reader;
    private final CreateTogether create;
    private final ApplyRegistration apply;

    RegistrationSteps(RegistrationReader reader, CreateTogether create, ApplyRegistration apply) {
        this.reader = reader;
        this.create = create;
        this.apply = apply;
    }

    /** From JSON, a map or one SQL row in the body, and the headers orderKind and orderNo. */
    public void read(Exchange exchange) {
        Message message = exchange.getMessage();
        exchange.setProperty(
                REQUEST, message.getBody() instanceof RegistrationRequest request ? request : ofRoute(exchange));
    }

    private RegistrationRequest ofRoute(Exchange exchange) {
        Message message = exchange.getMessage();
        boolean lookedUp = LookupSteps.isLookingUp(exchange);
        Via via = lookedUp ? Via.LOOKUP : Via.ROUTE;
        if (message.getBody() instanceof Registration registration) {
            return new RegistrationRequest(registration, Registrar.ROUTE, via);
        }
        String kind = message.getHeader("orderKind", String.class);
        JsonNode content = content(message);
        return new RegistrationRequest(
                reader.read(
                        kind,
                        message.getHeader("orderNo", String.class),
                        lookedUp ? withoutOwnStatus(content, kind) : content),
                Registrar.ROUTE,
                via);
    }

    /** The status in a merchant's own table is no proof that the result was processed. Only processedAs says that. */
    private JsonNode withoutOwnStatus(JsonNode content, @Nullable String kind) {
        if (!(content instanceof ObjectNode row)) {
            return content;
        }
        List<String> ownStatus = List.of(
                WrittenValue.name("status"),
                WrittenValue.name(reader.kind(kind).settings().status()));
        ObjectNode kept = Json.EXACT.createObjectNode();
        row.forEachEntry((name, value) -> {
            if (WrittenValue.name(name).equals(WrittenValue.name(PROCESSED_AS))) {
                kept.set("status", value);
            } else if (!ownStatus.contains(WrittenValue.name(name))) {
                kept.set(name, withoutOwnStatus(value, kind));
            }
        });
        return kept;
    }

    /** Creates the order if the gateway has never heard of it. True if it has, and the rules must be applied. */
    public boolean isKnownOrElseCreate(Exchange exchange) {
        if (!create.ifUnknown(requireNonNull(exchange.getProperty(REQUEST, RegistrationRequest.class)))) {
            return true;
        }
        report(exchange, RegistrationEffect.CREATED);
        return false;
    }

    /** Leaves the order's entity in the body, for the jpa endpoint. */
    public void apply(Exchange exchange) {
        ApplyRegistration.Applied applied =
                apply.register(requireNonNull(exchange.getProperty(REQUEST, RegistrationRequest.class)));
        report(exchange, applied.effect());
        exchange.getMessage().setBody(applied.order());
    }

    private static void report(Exchange exchange, RegistrationEffect effect) {
        exchange.setProperty(EFFECT, effect);
        exchange.getMessage().setHeader(OUTCOME, effect.outcome().name());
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
