package pingpong.gateway.server.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.camel.util.StringHelper;
import pingpong.gateway.settings.routes.RouteFiles;

/** How the routes fit together: each id once, each handler: and direct: consumed by one route, and sent to. */
final class RouteConnections {
    private static final String IN_JAR = "the jar's routes/";
    private static final String ONE_ROUTE = "Only one route can have the id '%s'";
    private static final String ONE_STEP = "Only one step of all routes can have the id '%s'";

    /** The direct: endpoints that the gateway itself calls or offers. */
    private static final List<String> HOOKS =
            List.of("router", "alert", "lookup-order", "access-token", "forward", "register-order");

    private final Findings findings;
    private final Map<String, Place> routeIds = new HashMap<>();
    private final Map<String, Place> stepIds = new HashMap<>();
    private final Map<String, Place> consumers = new HashMap<>();
    private final List<EndpointUri> sent = new ArrayList<>();

    /** The endpoints that are completed for each message. Only their beginning is known. */
    private final List<String> computed = new ArrayList<>();

    RouteConnections(Findings findings) {
        this.findings = findings;
    }

    /** Adds the core routes, and returns the jar's router and handlers that it adds beside the user's files. */
    Map<String, String> addJars(RouteReader reader, boolean forwarding, Set<String> files) throws IOException {
        YamlEntry.below(reader.read(RouteFiles.core(forwarding), IN_JAR::concat))
                .forEach(this::add);
        Map<String, String> standIns = RouteFiles.standIns(files, routeIds.keySet(), consumers.keySet());
        YamlEntry.below(reader.read(standIns, IN_JAR::concat)).forEach(this::add);
        return standIns;
    }

    void add(YamlEntry top) {
        if (top.child("precondition").isPresent()) {
            // Several such routes may share an id and an endpoint, since only one of them is to run.
            top.child("from").ifPresent(from -> consumers.putIfAbsent(EndpointUri.baseOf(from), from.place()));
            return;
        }
        top.child(top.is("route") ? "id" : "routeId")
                .ifPresent(id -> claim(routeIds, id.text(), id.place(), ONE_ROUTE));
        for (YamlEntry entry : top.tree().toList()) {
            EndpointUri.of(entry).ifPresent(this::add);
            if (entry.is("recipientList", "routingSlip", "dynamicRouter", "enrich")) {
                computed.addAll(List.of(entry.textOf("constant").split(",")));
            }
            if (entry.parentIs("steps") && top.is("route", "from")) {
                entry.child("id").ifPresent(id -> claim(stepIds, id.text(), id.place(), ONE_STEP));
            }
        }
    }

    private void add(EndpointUri uri) {
        String base = uri.base();
        boolean isOurs = base.matches("(handler|direct):.*");
        if (!EndpointUri.isKnown(base)) {
            computed.add(base);
        } else if (isOurs && uri.consumed()) {
            claim(consumers, base, uri.place(), "Only one route can consume %s");
        } else if (isOurs && (base.equals("direct:router") || !isIn(uri.place(), "core/"))) {
            // But for the router, the core sends only to routes that are its own or optional.
            sent.add(uri);
        }
    }

    /** @param unread the text of files whose routes are unknown, and may be the ones that seem to be missing */
    void check(String unread) {
        for (EndpointUri uri : sent) {
            String base = uri.base();
            boolean isMissing = !consumers.containsKey(base) && !unread.contains(base) && !isInIdleStandIn(uri);
            if (isMissing && base.equals("direct:forward")) {
                String effect = ", so the results of handlers that send to direct:forward will wait.";
                findings.warn(Place.SETTINGS, "GATEWAY_FORWARD_TO is not set" + effect);
            } else if (isMissing) {
                String effect = base.startsWith("handler:") ? ", so its deliveries will wait." : ".";
                String meant = Spelling.didYouMean(base, consumers.keySet());
                findings.failCheck(uri.place(), "No route consumes " + base + effect + meant);
            }
        }
        List<String> hooks = HOOKS.stream().map("direct:"::concat).toList();
        consumers.forEach((base, place) -> {
            if (!isIn(place, "") && !hooks.contains(base) && !unread.contains(base) && !isSentTo(base)) {
                String add = " Add '- to: " + base + "' to the router.";
                String remedy = base.startsWith("handler:") ? add : Spelling.didYouMean(base, hooks);
                findings.warn(place, "Nothing sends to " + base + ", so this route never runs." + remedy);
            }
        });
    }

    private boolean isSentTo(String base) {
        return sent.stream().map(EndpointUri::base).anyMatch(base::equals)
                || computed.stream().anyMatch(uri -> base.startsWith(uri.strip().split("[${?]", 2)[0]));
    }

    /** The jar's handlers run beside any router, though it may never choose them. */
    private boolean isInIdleStandIn(EndpointUri uri) {
        String handler = StringHelper.between(uri.place().source(), IN_JAR + "handlers/", ".yaml");
        return handler != null && !isSentTo("handler:" + handler);
    }

    private void claim(Map<String, Place> taken, String name, Place place, String rule) {
        Place other = taken.putIfAbsent(name, place);
        if (other != null) {
            // The jar's files cannot be edited, so the fault is shown at the user's.
            boolean ours = isIn(place, "");
            findings.fault(
                    ours ? other : place, rule.formatted(name) + "; the other is at " + (ours ? place : other) + ".");
        }
    }

    private static boolean isIn(Place place, String folderOfJar) {
        return place.source().startsWith(IN_JAR + folderOfJar);
    }
}
