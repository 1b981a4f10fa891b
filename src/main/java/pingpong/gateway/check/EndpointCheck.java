package pingpong.gateway.check;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.catalog.EndpointValidationResult;
import org.apache.camel.catalog.impl.DefaultRuntimeCamelCatalog;
import org.apache.camel.tooling.model.BaseOptionModel;
import org.apache.camel.tooling.model.ComponentModel;
import org.apache.camel.util.StringHelper;
import org.springframework.core.env.AbstractEnvironment;
import pingpong.gateway.handler.HandlerComponent;
import pingpong.gateway.handler.HandlerSettings;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.text.Text;

/** Compares an endpoint with its component's description. It creates none, since that may open files or connections. */
final class EndpointCheck {
    /** Reads the description in each component's own jar, so it knows those in lib/ too. */
    private final DefaultRuntimeCamelCatalog described = new DefaultRuntimeCamelCatalog(true);

    private final HandlerComponent handlers;
    private final BeanReferences beans;
    private final Findings findings;

    EndpointCheck(CamelContext camel, BeanReferences beans, Findings findings) {
        this.beans = beans;
        this.findings = findings;
        described.setCamelContext(camel);
        // With no settings, so that a fault in gateway.handlers is not reported again at each handler.
        handlers = new HandlerComponent(new AbstractEnvironment() {}, (endpoint, route) -> {
            throw new UnsupportedOperationException("A check consumes nothing");
        });
        handlers.setCamelContext(camel);
    }

    void check(EndpointUri uri) {
        String scheme = uri.scheme();
        if (scheme.equals("handler")) {
            checkHandler(uri);
        } else if (InstalledParts.has("component", scheme)) {
            // A home-made component may have no description.
            Optional.ofNullable(described.componentModel(scheme)).ifPresent(component -> check(uri, component));
        } else if (EndpointUri.isKnown(scheme) && !beans.isBean(scheme)) {
            findings.fault(uri.place(), unknown(uri));
        }
    }

    private static String unknown(EndpointUri uri) {
        if (!uri.base().matches("(?s)[\\w+.-]+:.*|[\\w-]+")) {
            return "An endpoint begins with its component, as in https://erp.example/results or handler:crm.";
        }
        List<String> known = InstalledParts.componentNames();
        String meant = known.contains(uri.scheme()) ? "" : Spelling.didYouMean(uri.scheme(), known);
        return "There is no component '" + uri.scheme() + "'."
                + (meant.isEmpty()
                        ? InstalledParts.howToInstall(InstalledParts.CATALOG.componentModel(uri.scheme()))
                        : meant + " If not, put its jars in lib/.");
    }

    private void checkHandler(EndpointUri uri) {
        if (EndpointUri.isKnown(uri.base())) {
            tryHandler(uri.place(), uri.base().contains(":") ? uri.base() : "handler:", Map.of());
        }
        for (EndpointUri.Option option : uri.options()) {
            if (option.isKnown()) {
                tryHandler(option.place(), "handler:any", Map.of(option.name(), option.value()));
                Stream.of(HandlerSettings.class.getRecordComponents())
                        .filter(part -> part.getType() == Duration.class && option.is(part.getName()))
                        .forEach(part ->
                                new DoubtfulValues(findings).checkUnit(option.place(), part.getName(), option.value()));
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

    private void check(EndpointUri uri, ComponentModel component) {
        String scheme = uri.scheme();
        if (uri.consumed() ? component.isProducerOnly() : component.isConsumerOnly()) {
            findings.fault(
                    uri.place(), "A route cannot " + (uri.consumed() ? "consume from " : "send to ") + scheme + ".");
        }
        Map<String, BaseOptionModel> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        component.getEndpointOptions().forEach(option -> known.put(option.getName(), option));
        for (EndpointUri.Option option : uri.options()) {
            String name = StringHelper.dashToCamelCase(option.name());
            BaseOptionModel model = known.get(name);
            if (model != null && option.isKnown() && !option.value().isEmpty()) {
                checkValue(
                        option, model, described.validateProperties(scheme, Map.of(model.getName(), option.value())));
            } else if (EndpointUri.isKnown(name)
                    && !known.containsKey(name.split("[.\\[]", 2)[0])
                    && !isPrefixed(name, component)) {
                String meant = Spelling.didYouMean(name, known.keySet());
                String problem = scheme + " has no option '" + option.name() + "'";
                if (!component.isLenientProperties() && !component.isApi()) {
                    findings.fault(option.place(), problem + "." + meant);
                } else if (!meant.isEmpty()) {
                    // HTTP, for one, sends what it does not know as the query.
                    findings.warn(option.place(), problem + ", and passes it on." + meant);
                }
            }
        }
    }

    /** Such as Kafka's additionalProperties.linger.ms. */
    private boolean isPrefixed(String name, ComponentModel component) {
        return component.getComponentOptions().stream()
                        .noneMatch(option -> option.getName().equals(name))
                && described
                                .validateProperties(component.getScheme(), Map.of(name, ""))
                                .getUnknown()
                        == null;
    }

    /** The catalog is stricter than a start, which takes 5s for a number and any text for an option that is text. */
    private void checkValue(EndpointUri.Option option, BaseOptionModel model, EndpointValidationResult result) {
        String value = option.value();
        String takes = "The option " + option.name() + " takes ";
        boolean isText = model.getJavaType().equals("java.lang.String");
        if (value.startsWith("#") && !isText) {
            beans.checkBean(option.place(), value);
        } else if (result.getInvalidBoolean() != null) {
            findings.fault(option.place(), takes + "true or false.");
        } else if (model.getType().matches("integer|number") && !value.matches("[-+.]?\\d.*")) {
            findings.fault(option.place(), takes + "a number.");
        } else if (result.getInvalidDuration() != null) {
            findings.warn(option.place(), takes + "a time such as 500ms or 30s.");
        } else if (result.getInvalidEnum() != null
                && Spelling.nearest(value, model.getEnums(), 0).isEmpty()) {
            findings.add(
                    option.place(),
                    takes + "one of " + String.join(", ", model.getEnums()) + ".",
                    isText ? Finding.Stops.NEITHER : Finding.Stops.BOTH);
        }
    }
}
