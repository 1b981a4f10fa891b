package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.util.StringHelper;
import org.springframework.core.env.AbstractEnvironment;
import pingpong.gateway.handler.HandlerComponent;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** Compares an endpoint with its component's description. It creates none, since that may open files or connections. */
final class Endpoints {
    private final HandlerComponent handlers;
    private final References references;
    private final Findings findings;
    private final Map<String, Optional<JsonNode>> descriptions = new HashMap<>();

    Endpoints(CamelContext camel, References references, Findings findings) {
        this.references = references;
        this.findings = findings;
        // With no settings, so that a fault in gateway.handlers is not reported again at each handler.
        handlers = new HandlerComponent(new AbstractEnvironment() {}, (endpoint, route) -> {
            throw new UnsupportedOperationException("A check consumes nothing");
        });
        handlers.setCamelContext(camel);
    }

    void check(EndpointUri address) {
        String scheme = address.scheme();
        if (!EndpointUri.isKnown(scheme)) {
            return;
        }
        if (scheme.equals("handler")) {
            checkHandler(address);
        } else if (Installed.has("component", scheme)) {
            descriptions.computeIfAbsent(scheme, Installed::describe).ifPresent(about -> check(address, about));
        } else if (!references.isBean(scheme)) {
            findings.fault(address.place(), unknown(address));
        }
    }

    private static String unknown(EndpointUri address) {
        if (!address.base().matches("(?s)[\\w+.-]+:.*|[\\w-]+")) {
            return "An endpoint begins with its component, as in https://erp.example/results or handler:crm.";
        }
        List<String> known = new ArrayList<>(Installed.components());
        known.add("handler");
        String meant = Spelling.didYouMean(address.scheme(), known);
        return "There is no component '" + address.scheme() + "'." + meant
                + (meant.isEmpty() ? " Put its jars in lib/." : " If not, put its jars in lib/.");
    }

    private void checkHandler(EndpointUri address) {
        if (EndpointUri.isKnown(address.base())) {
            tryHandler(address.place(), address.base().contains(":") ? address.base() : "handler:", Map.of());
        }
        for (EndpointUri.Option option : address.options()) {
            if (option.value() != null && EndpointUri.isKnown(option.value())) {
                tryHandler(option.place(), "handler:any", Map.of(option.name(), option.value()));
            }
        }
    }

    private void tryHandler(Place place, String uri, Map<String, Object> options) {
        try {
            handlers.createEndpoint(uri, new HashMap<>(options));
        } catch (Exception e) {
            findings.fault(place, e instanceof InvalidSettings ? e.getMessage() + "." : Text.cause(e));
        }
    }

    private void check(EndpointUri address, JsonNode about) {
        JsonNode component = about.path("component");
        if (component.path(address.consumed() ? "producerOnly" : "consumerOnly").asBoolean(false)) {
            findings.fault(
                    address.place(),
                    "A route cannot " + (address.consumed() ? "consume from " : "send to ") + address.scheme() + ".");
        }
        // HTTP, for one, sends what it does not know as the query.
        boolean takesAny = component.path("lenientProperties").asBoolean(false)
                || component.path("api").asBoolean(false);
        JsonNode known = about.path("properties");
        for (EndpointUri.Option option : address.options()) {
            Optional<JsonNode> described = find(option.name(), known);
            if (described.isPresent()) {
                checkValue(option, described.get());
            } else if (EndpointUri.isKnown(option.name()) && !isPrefixed(option.name(), known)) {
                String meant = Spelling.didYouMean(option.name(), known.propertyNames());
                String problem = address.scheme() + " has no option '" + option.name() + "'";
                if (!takesAny) {
                    findings.fault(option.place(), problem + "." + meant);
                } else if (!meant.isEmpty()) {
                    findings.add(option.place(), problem + ", and passes it on." + meant, Finding.Stops.NEITHER);
                }
            }
        }
    }

    private static Optional<JsonNode> find(String name, JsonNode known) {
        String written = StringHelper.dashToCamelCase(name);
        return known.properties().stream()
                .filter(option -> written.equalsIgnoreCase(option.getKey())
                        || written.equalsIgnoreCase(
                                option.getValue().path("optionalPrefix").asString("") + option.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Such as Kafka's additionalProperties.linger.ms, or a property of an option that is an object. */
    private static boolean isPrefixed(String name, JsonNode known) {
        return known.valueStream()
                        .anyMatch(option -> option.has("prefix")
                                && name.startsWith(option.path("prefix").asString("")))
                || find(name.split("[.\\[]", 2)[0], known).isPresent();
    }

    private void checkValue(EndpointUri.Option option, JsonNode described) {
        String value = option.value();
        if (value == null || value.isEmpty() || !EndpointUri.isKnown(value)) {
            return;
        }
        String type = described.path("type").asString("");
        boolean isText = described.path("javaType").asString("").equals("java.lang.String");
        List<String> choices = described
                .path("enum")
                .valueStream()
                .map(choice -> choice.asString(""))
                .toList();
        String takes = null;
        if (value.startsWith("#") && !isText) {
            references.checkBean(option.place(), value);
        } else if (type.equals("boolean") && !value.matches("(?i)true|false")) {
            takes = "true or false";
        } else if (type.matches("integer|number") && !value.matches("[-+.]?\\d.*")) {
            takes = "a number";
        } else if (!isText
                && !choices.isEmpty()
                && Spelling.nearest(value, choices, 0).isEmpty()) {
            takes = "one of " + String.join(", ", choices);
        }
        if (takes != null) {
            findings.fault(option.place(), "The option " + option.name() + " takes " + takes + ".");
        }
    }
}
