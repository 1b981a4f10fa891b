package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.camel.util.StringHelper;
import org.snakeyaml.engine.v2.nodes.Node;

/** How the routes fit together: each id once, each handler: and direct: consumed by one route. */
final class Wiring {
    private final Placeholders placeholders;
    private final Findings findings;
    private final Map<String, Place> routeIds = new HashMap<>();
    private final Map<String, Place> stepIds = new HashMap<>();
    private final Map<String, Place> consumers = new HashMap<>();
    private final List<EndpointUri> sent = new ArrayList<>();

    Wiring(Placeholders placeholders, Findings findings) {
        this.placeholders = placeholders;
        this.findings = findings;
    }

    Set<String> routeIds() {
        return routeIds.keySet();
    }

    Set<String> consumed() {
        return consumers.keySet();
    }

    void add(List<Entry> tops) {
        for (Entry top : tops) {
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

    void add(EndpointUri address) {
        if (!address.base().matches("(handler|direct):.*") || !EndpointUri.isKnown(address.base())) {
            return;
        }
        if (address.consumed()) {
            claim(consumers, address.base(), address.place(), "Only one route can consume " + address.base());
        } else if (address.base().equals("direct:router")
                || !address.place().source().startsWith(RouteCheck.IN_JAR + "core/")) {
            // But for the router, the core sends only to routes that are its own or optional.
            sent.add(address);
        }
    }

    /** @param unread the text of files whose routes are unknown, and may be the ones that seem to be missing */
    void checkConsumers(String unread) {
        for (EndpointUri address : sent) {
            String base = address.base();
            if (consumers.containsKey(base) || unread.contains(base) || isInIdleStandIn(address)) {
                continue;
            }
            if (base.equals("direct:forward")) {
                findings.add(
                        Place.SETTINGS,
                        "GATEWAY_FORWARD_TO is not set, so the results of handlers that send to direct:forward will wait.",
                        Finding.Stops.NEITHER);
            } else {
                findings.add(
                        address.place(),
                        "No route consumes " + base
                                + (base.startsWith("handler:") ? ", so its deliveries will wait." : ".")
                                + Spelling.didYouMean(base, consumers.keySet()),
                        Finding.Stops.CHECK);
            }
        }
    }

    /** The jar's handlers run beside any router, though it may never choose them. */
    private boolean isInIdleStandIn(EndpointUri address) {
        String handler = StringHelper.between(address.place().source(), RouteCheck.IN_JAR + "handlers/", ".yaml");
        return handler != null && sent.stream().noneMatch(other -> other.base().equals("handler:" + handler));
    }

    private void add(Entry entry, UnaryOperator<String> fill) {
        EndpointUri.of(entry, fill).ifPresent(this::add);
        Entry owner = entry.parent();
        if (entry.is("id") && entry.isCamels() && owner != null && !owner.top().is("routeTemplate")) {
            String id = fill.apply(entry.text().orElse(""));
            if (owner.is("route")) {
                claim(routeIds, id, entry.place(), "Only one route can have the id '" + id + "'");
            } else if (owner.parentIs("steps") && owner.top().is("route", "from")) {
                claim(stepIds, id, entry.place(), "Only one step of all routes can have the id '" + id + "'");
            }
        }
    }

    private void addTemplated(Entry use, List<Entry> tops) {
        Optional<String> name = use.child("routeTemplateRef").flatMap(Entry::text);
        Optional<Entry> template = tops.stream()
                .filter(top -> top.is("routeTemplate")
                        && top.child("id").flatMap(Entry::text).equals(name))
                .findFirst();
        if (template.isEmpty()) {
            findings.add(use.place(), "There is no route template '" + name.orElse("") + "'.", Finding.Stops.CHECK);
            return;
        }
        use.child("routeId").ifPresent(id -> routeIds.putIfAbsent(id.text().orElse(""), id.place()));
        Map<String, String> values = parameters(template.get(), "defaultValue");
        values.putAll(parameters(use, "value"));
        template.get()
                .tree()
                .forEach(entry -> add(entry, text -> {
                    for (Map.Entry<String, String> value : values.entrySet()) {
                        text = text.replace("{{" + value.getKey() + "}}", value.getValue());
                    }
                    return placeholders.fill(text);
                }));
    }

    private static Map<String, String> parameters(Entry owner, String valueKey) {
        Map<String, String> values = new HashMap<>();
        for (Node item : owner.child("parameters")
                .map(list -> RouteFile.below(list.value()))
                .orElse(List.of())) {
            Entry parameter = new Entry(owner.place(), "", item, owner);
            parameter
                    .child(valueKey)
                    .flatMap(Entry::text)
                    .ifPresent(value -> values.put(
                            parameter.child("name").flatMap(Entry::text).orElse(""), value));
        }
        return values;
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
