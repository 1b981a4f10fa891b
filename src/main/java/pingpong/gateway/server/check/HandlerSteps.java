package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.server.check.HandlerStep.Role;

/** Lists a handler's steps in the order of its text, with those of each route that it calls in the call's place. */
final class HandlerSteps {
    private final Map<String, YamlEntry> routes;
    private final Set<String> calling = new HashSet<>();
    private final List<HandlerStep> steps = new ArrayList<>();

    private HandlerSteps(Map<String, YamlEntry> routes) {
        this.routes = routes;
    }

    /**
     * @param start a route's {@code from}, or the step that GATEWAY_FORWARD_TO stands for
     * @param routes the same for each endpoint that the handler may call
     */
    static List<HandlerStep> of(YamlEntry start, Map<String, YamlEntry> routes) {
        HandlerSteps walk = new HandlerSteps(routes);
        walk.visit(start, true, List.of());
        return walk.steps;
    }

    private void visit(YamlEntry entry, boolean awaited, List<YamlEntry> branches) {
        if (entry.isDisabled() || entry.isFreeForm()) {
            return;
        }
        boolean collects = entry.is("resequence")
                || (entry.is("aggregate")
                        && entry.child("aggregationRepository").isEmpty());
        if (entry.parentIs("steps") || entry.is("to")) {
            List<EndpointUri> targets = Targets.of(entry);
            targets.forEach(target -> send(entry, target, awaited, branches));
            if (targets.isEmpty()) {
                add(entry, null, collects && awaited ? Role.HANDS_OFF : Role.OTHER, branches);
            }
        }
        boolean isBranch = entry.is("when", "otherwise") && entry.parentIs("choice");
        for (YamlEntry item : entry.items()) {
            List<YamlEntry> within =
                    isBranch ? Stream.concat(branches.stream(), Stream.of(item)).toList() : branches;
            item.children().forEach(child -> visit(child, awaited && !collects, within));
        }
    }

    private void send(YamlEntry step, EndpointUri target, boolean awaited, List<YamlEntry> branches) {
        boolean handsOff =
                step.is("wireTap") || (target.scheme().matches("seda|stub|disruptor") && !waits(step, target));
        YamlEntry called = routes.get(target.base());
        boolean looksUp = step.is("enrich")
                || (Targets.isGet(target) && step.child("variableReceive").isPresent());
        // A route must not pass or fail by whether GATEWAY_FORWARD_TO is a log for now.
        boolean isForward = step.parent() == null;
        boolean sends = called == null && !looksUp && (isForward || !Targets.staysInProcess(target));
        Role role = handsOff ? Role.HANDS_OFF : sends ? Role.SENDS : Role.OTHER;
        add(step, target, awaited ? role : Role.OTHER, branches);
        // A route may call itself.
        if (called != null && calling.add(target.base())) {
            visit(called, awaited && !handsOff, branches);
            calling.remove(target.base());
        }
    }

    private boolean waits(YamlEntry step, EndpointUri queue) {
        String wait = queue.option("waitForTaskToComplete");
        boolean wantsReply = (step.textOf("pattern") + queue.option("exchangePattern")).contains("InOut")
                || steps.stream()
                        .map(HandlerStep::entry)
                        .anyMatch(earlier -> earlier.is("setExchangePattern")
                                && earlier.shortOr("pattern").text().equals("InOut"));
        return wait.equalsIgnoreCase("Always") || (wantsReply && !wait.equalsIgnoreCase("Never"));
    }

    private void add(YamlEntry entry, @Nullable EndpointUri target, Role role, List<YamlEntry> branches) {
        steps.add(new HandlerStep(entry, target, role, branches));
    }
}
