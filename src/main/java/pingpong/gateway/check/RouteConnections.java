package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;

/** How the routes fit together: each id once, each handler: and direct: consumed by one route, and sent to. */
final class RouteConnections {
    /** The endpoints that the gateway itself calls or offers. */
    private static final List<String> HOOKS = List.of(
            "direct:router",
            "direct:alert",
            "direct:lookup-order",
            "direct:access-token",
            "direct:forward",
            "direct:register-order");

    private final RoutePlaceholders placeholders;
    private final Findings findings;
    private final Map<String, Place> routeIds = new HashMap<>();
    private final Map<String, Place> stepIds = new HashMap<>();
    private final Map<String, Place> consumers = new HashMap<>();
    private final List<EndpointUri> sent = new ArrayList<>();

    /** How the endpoints begin that are completed for each message. */
    private final List<String> computed = new ArrayList<>();

    RouteConnections(RoutePlaceholders placeholders, Findings findings) {
        this.placeholders = placeholders;
        this.findings = findings;
    }

    Set<String> routeIds() {
        return routeIds.keySet();
    }

    Set<String> consumed() {
        return consumers.keySet();
    }

    void add(List<YamlEntry> tops) {
        for (YamlEntry top : tops) {
            if (top.is("templatedRoute")) {
                addTemplated(top, tops);
            } else if (top.child("precondition").isPresent()) {
                // Several such routes may share an id and an endpoint, since only one of them is to run.
                top.child("from")
                        .flatMap(from -> EndpointUri.of(from, placeholders::fill))
                        .ifPresent(from -> consumers.putIfAbsent(from.base(), from.place()));
            } else if (!top.is("routeTemplate")) {
                top.tree().forEach(entry -> add(entry, placeholders::fill));
            }
        }
    }

    void add(EndpointUri uri) {
        if (!EndpointUri.isKnown(uri.base())) {
            computed.add(uri.base().split("[${]", 2)[0]);
        } else if (!uri.base().matches("(handler|direct):.*")) {
            return;
        } else if (uri.consumed()) {
            claim(consumers, uri.base(), uri.place(), "Only one route can consume " + uri.base());
        } else if (uri.base().equals("direct:router")
                || !uri.place().source().startsWith(RouteCheck.IN_JAR + "core/")) {
            // But for the router, the core sends only to routes that are its own or optional.
            sent.add(uri);
        }
    }

    /** @param unread the text of files whose routes are unknown, and may be the ones that seem to be missing */
    void checkConsumers(String unread) {
        for (EndpointUri uri : sent) {
            String base = uri.base();
            if (consumers.containsKey(base) || unread.contains(base) || isInIdleStandIn(uri)) {
                continue;
            }
            if (base.equals("direct:forward")) {
                findings.warn(
                        Place.SETTINGS,
                        "GATEWAY_FORWARD_TO is not set, so the results of handlers that send to direct:forward will wait.");
            } else {
                findings.add(
                        uri.place(),
                        "No route consumes " + base
                                + (base.startsWith("handler:") ? ", so its deliveries will wait." : ".")
                                + Spelling.didYouMean(base, consumers.keySet()),
                        Finding.Stops.CHECK);
            }
        }
    }

    /** @param unread as for {@link #checkConsumers} */
    void checkSenders(String unread) {
        consumers.forEach((base, place) -> {
            if (!place.source().startsWith(RouteCheck.IN_JAR)
                    && !HOOKS.contains(base)
                    && !unread.contains(base)
                    && sent.stream().map(EndpointUri::base).noneMatch(base::equals)
                    && computed.stream().noneMatch(base::startsWith)) {
                String remedy = base.startsWith("handler:")
                        ? " Add '- to: " + base + "' to the router."
                        : Spelling.didYouMean(base, HOOKS);
                findings.warn(place, "Nothing sends to " + base + ", so this route never runs." + remedy);
            }
        });
    }

    /** The jar's handlers run beside any router, though it may never choose them. */
    private boolean isInIdleStandIn(EndpointUri uri) {
        String handler = StringHelper.between(uri.place().source(), RouteCheck.IN_JAR + "handlers/", ".yaml");
        return handler != null && sent.stream().noneMatch(other -> other.base().equals("handler:" + handler));
    }

    private void add(YamlEntry entry, UnaryOperator<String> fill) {
        EndpointUri.of(entry, fill).ifPresent(this::add);
        if (entry.is("recipientList", "routingSlip", "dynamicRouter", "enrich")) {
            String fixed = entry.textOf("constant");
            Stream.of(fixed.split(","))
                    .forEach(one -> computed.add(fill.apply(one).strip().split("[${?]", 2)[0]));
        }
        YamlEntry owner = entry.parent();
        if (entry.is("id") && entry.isCamels() && owner != null && !owner.top().is("routeTemplate")) {
            String id = fill.apply(entry.text().orElse(""));
            if (owner.is("route")) {
                claim(routeIds, id, entry.place(), "Only one route can have the id '" + id + "'");
            } else if (owner.parentIs("steps") && owner.top().is("route", "from")) {
                claim(stepIds, id, entry.place(), "Only one step of all routes can have the id '" + id + "'");
            }
        }
    }

    private void addTemplated(YamlEntry use, List<YamlEntry> tops) {
        String name = use.textOf("routeTemplateRef");
        Optional<YamlEntry> template = tops.stream()
                .filter(top -> top.is("routeTemplate") && top.textOf("id").equals(name))
                .findFirst();
        if (template.isEmpty()) {
            findings.add(use.place(), "There is no route template '" + name + "'.", Finding.Stops.CHECK);
            return;
        }
        use.child("routeId").ifPresent(id -> routeIds.putIfAbsent(id.text().orElse(""), id.place()));
        // Those of the use first, so that they win over the template's defaults.
        List<YamlEntry> parameters = Stream.of(use, template.get())
                .flatMap(owner -> owner.child("parameters").stream())
                .flatMap(list -> list.items().stream())
                .filter(one ->
                        one.child("value").or(() -> one.child("defaultValue")).isPresent())
                .toList();
        template.get()
                .tree()
                .forEach(entry -> add(entry, text -> {
                    for (YamlEntry one : parameters) {
                        text = text.replace(
                                "{{" + one.textOf("name") + "}}", one.textOf("value") + one.textOf("defaultValue"));
                    }
                    return placeholders.fill(text);
                }));
    }

    private void claim(Map<String, Place> taken, String name, Place place, String rule) {
        Place other = taken.putIfAbsent(name, place);
        if (other != null) {
            // The jar's files cannot be edited, so the fault is shown at the user's.
            boolean ours = place.source().startsWith(RouteCheck.IN_JAR);
            findings.fault(ours ? other : place, rule + "; the other is at " + (ours ? place : other) + ".");
        }
    }
}
