package pingpong.gateway.sandbox;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Orders, faults and counts as the control API writes them. What cannot be read is an IllegalArgumentException. */
final class ControlJson {
    private static final List<String> ORDER = List.of("kind", "orderNo", "status", "fields", "faults");

    private ControlJson() {}

    static SandboxOrder order(JsonNode json) {
        require(json.isObject() && ORDER.containsAll(json.propertyNames()), "an order is an object of " + ORDER);
        require(!json.has("fields") || json.path("fields").isObject(), "fields is an object");
        require(!json.has("faults") || json.path("faults").isArray(), "faults is a list");
        Subject subject = Subject.of(json.path("kind").asString(""));
        Map<String, String> fields = new HashMap<>();
        json.path("fields").forEachEntry((name, value) -> {
            require(value.isString() || value.isNumber(), name + " is neither text nor a number");
            fields.put(name, value.isNumber() ? value.decimalValue().toString() : value.asString());
        });
        Set<Fault> faults = json.has("faults")
                ? json.path("faults")
                        .valueStream()
                        .map(name -> fault(name.asString("")))
                        .collect(toSet())
                : null;
        String status = json.has("status")
                ? json.path("status").asString("")
                : subject.results().get(0);
        return new SandboxOrder(subject, json.path("orderNo").asString(""), status, fields, faults);
    }

    static Faults faults(JsonNode json) {
        require(json.isObject(), "The faults are an object, such as {\"drop\": 0.3}");
        Faults faults = Faults.NONE;
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            String name = entry.getKey();
            JsonNode value = entry.getValue();
            faults = switch (name) {
                case "rateLimit" -> faults.withRateLimit(whole(name, value));
                case "queryCode" -> faults.withQueryCode(whole(name, value));
                case "codesInBody" -> faults.withCodesInBody(flag(name, value));
                case "singleToken" -> faults.withSingleToken(flag(name, value));
                default -> faults.with(fault(name), value.isNumber() ? value.asDouble() : -1);
            };
        }
        return faults;
    }

    static ObjectNode of(Faults faults) {
        ObjectNode json = Json.EXACT.createObjectNode();
        for (Fault fault : Fault.values()) {
            json.put(name(fault), faults.shares().getOrDefault(fault, 0.0));
        }
        return json.put("rateLimit", faults.rateLimit())
                .put("queryCode", faults.queryCode())
                .put("codesInBody", faults.codesInBody())
                .put("singleToken", faults.singleToken());
    }

    static ObjectNode of(Ledger.Entry entry) {
        SandboxOrder order = entry.order();
        ObjectNode json = Json.EXACT
                .createObjectNode()
                .put("kind", order.subject().kind())
                .put("orderNo", order.orderNo())
                .put("status", order.status());
        order.fields().forEach(json.putObject("fields")::put);
        entry.faults().stream().sorted().map(ControlJson::name).forEach(json.putArray("faults")::add);
        return json.put("acknowledged", entry.acknowledged()).put("queries", entry.queries());
    }

    static ObjectNode counts(Ledger ledger, long pending) {
        ObjectNode json = Json.EXACT.createObjectNode().put("pending", pending);
        for (Ledger.Count count : Ledger.Count.values()) {
            json.put(name(count), ledger.count(count));
        }
        return json;
    }

    private static Fault fault(String name) {
        return Arrays.stream(Fault.values())
                .filter(fault -> fault.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + name + "' is not one of the faults "
                        + Arrays.stream(Fault.values()).map(ControlJson::name).toList()));
    }

    private static int whole(String name, JsonNode value) {
        require(value.isInt(), name + " is a whole number");
        return value.intValue();
    }

    private static boolean flag(String name, JsonNode value) {
        require(value.isBoolean(), name + " is true or false");
        return value.booleanValue();
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
