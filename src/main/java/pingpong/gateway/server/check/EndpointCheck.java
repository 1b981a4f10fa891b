package pingpong.gateway.server.check;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.camel.CamelContext;
import org.apache.camel.catalog.EndpointValidationResult;
import org.apache.camel.catalog.impl.DefaultRuntimeCamelCatalog;
import org.apache.camel.support.DefaultConsumer;
import org.apache.camel.tooling.model.BaseOptionModel;
import org.apache.camel.tooling.model.ComponentModel;
import org.apache.camel.util.StringHelper;
import org.springframework.core.env.AbstractEnvironment;
import pingpong.gateway.handler.HandlerComponent;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.server.check.EndpointUri.Option;
import pingpong.gateway.settings.InvalidSettings;

/** Compares an endpoint with its component's description. It creates none, since that may open files or connections. */
record EndpointCheck(CamelContext camel, BeanReferences beans, Findings findings) {
    void check(EndpointUri uri) {
        String scheme = uri.scheme();
        if (scheme.equals("handler")) {
            tryHandler(uri.place(), uri.base().contains(":") ? uri.base() : "handler:", Map.of());
            uri.options().forEach(this::checkOfHandler);
        } else if (InstalledParts.has("component", scheme)) {
            checkOptions(uri, scheme);
        } else if (EndpointUri.isKnown(scheme) && !beans.isBean(scheme)) {
            String problem = uri.base().matches("(?s)[\\w+.-]+:.*|[\\w-]+")
                    ? "There is no component '" + scheme + "'." + InstalledParts.remedyForComponent(scheme)
                    : "An endpoint begins with its component, as in https://erp.example/results or handler:crm.";
            findings.fault(uri.place(), problem);
        }
    }

    private void checkOfHandler(Option option) {
        tryHandler(option.place(), "handler:any", Map.of(option.name(), option.value()));
    }

    private void tryHandler(Place place, String uri, Map<String, String> option) {
        // With no settings, so that a fault in gateway.handlers is not reported again at each handler.
        HandlerComponent handlers = new HandlerComponent(new AbstractEnvironment() {}, DefaultConsumer::new);
        handlers.setCamelContext(camel);
        try {
            if (EndpointUri.isKnown(uri + option.values())) {
                handlers.createEndpoint(uri, new HashMap<>(option));
            }
        } catch (Exception e) {
            findings.fault(place, e instanceof InvalidSettings ? e.getMessage() + "." : Text.cause(e));
        }
    }

    private void checkOptions(EndpointUri uri, String scheme) {
        // It reads the description in each component's own jar, so it knows those in lib/ too, if they have one.
        DefaultRuntimeCamelCatalog catalog = new DefaultRuntimeCamelCatalog(true);
        catalog.setCamelContext(camel);
        ComponentModel component = catalog.componentModel(scheme);
        if (component == null) {
            return;
        } else if (uri.consumed() ? component.isProducerOnly() : component.isConsumerOnly()) {
            String use = uri.consumed() ? "consume from " : "send to ";
            findings.fault(uri.place(), "A route cannot " + use + scheme + ".");
        }
        Map<String, BaseOptionModel> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        component.getEndpointOptions().forEach(option -> known.put(option.getName(), option));
        for (Option option : uri.options()) {
            String name = StringHelper.dashToCamelCase(option.name());
            BaseOptionModel model = known.get(name);
            String value = option.value();
            var result = catalog.validateProperties(scheme, Map.of(model == null ? name : model.getName(), value));
            // Such as Kafka's additionalProperties.linger.ms.
            boolean isPart = name.matches(".*[.\\[].*")
                    && (result.getUnknown() == null || known.containsKey(name.split("[.\\[]", 2)[0]));
            if (model != null && !value.isEmpty() && EndpointUri.isKnown(value)) {
                checkValue(option, model, result);
            } else if (model == null && !isPart && EndpointUri.isKnown(name)) {
                String meant = Spelling.didYouMean(name, known.keySet());
                String problem = scheme + " has no option '" + option.name() + "'";
                if (!component.isLenientProperties() && !component.isApi()) {
                    findings.fault(option.place(), problem + "." + meant);
                } else if (!meant.isEmpty()) {
                    // HTTP, for one, sends what it does not know as the query.
                    findings.warn(option.place(), problem + ", and passes it on." + meant);
                }
            }
            if (name.matches("(connect|response|so|request)Timeout") && value.matches("[1-9]\\d?")) {
                findings.fault(option.place(), name + " counts milliseconds. Did you mean " + value + "000?");
            }
        }
    }

    /** The catalog is stricter than a start, which takes 5s for a number and any text for an option that is text. */
    private void checkValue(Option option, BaseOptionModel model, EndpointValidationResult result) {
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
            String problem = takes + "one of " + String.join(", ", model.getEnums()) + ".";
            findings.add(option.place(), problem, isText ? Finding.Stops.NEITHER : Finding.Stops.BOTH);
        }
    }
}
