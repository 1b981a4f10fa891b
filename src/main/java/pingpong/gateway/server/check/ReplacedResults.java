package pingpong.gateway.server.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps that get an HTTP reply in place of the result. That is a fault for a destination, and a warning for a
 * step that may be meant to examine the reply.
 *
 * @param routes the {@code from} of the routes that may still be called, by endpoint
 */
record ReplacedResults(Map<String, YamlEntry> routes, Findings findings) {
    private static final String GETS_REPLY =
            "This step gets the HTTP reply to %s in place of the result, and perhaps its eventId."
                    + " Add 'variableReceive: reply' beside that step's uri, or give each destination its own handler.";

    /** Two comparisons of one value with fixed texts, a line each. */
    private static final Pattern COMPARISONS =
            Pattern.compile("(\\$\\{[^}]+}) ([=!]=) ('[^']*'|\\w+)\n\\1 ([=!]=) ('[^']*'|\\w+)");

    /** @param condition of the filter that the HTTP step is in, or empty */
    private record Reply(Place step, String condition) {}

    void check(YamlEntry from) {
        follow(from, null);
    }

    /** @return the reply that the body may be afterwards, if any */
    private @Nullable Reply follow(YamlEntry entry, @Nullable Reply reply) {
        boolean isSteps = entry.is("steps");
        boolean inSequence = isSteps && !entry.parentIs("multicast", "loadBalance");
        Reply after = reply;
        for (YamlEntry child : entry.children()) {
            if (inSequence && child.is("stop", "throwException") && !child.isDisabled()) {
                // Only the results that did not come this way go on.
                return reply;
            }
            Reply before = inSequence && !child.is("doCatch") ? after : reply;
            Reply next = !isSteps ? follow(child, before) : child.isDisabled() ? before : step(child, before);
            after = Objects.equals(next, before) ? after : next;
        }
        return after;
    }

    private @Nullable Reply step(YamlEntry step, @Nullable Reply reply) {
        List<EndpointUri> targets = Targets.of(step);
        Reply after = reply;
        for (EndpointUri target : targets) {
            after = send(step, target, step.is("routingSlip") ? after : reply);
        }
        if (step.is("setBody", "transform", "claimCheck", "removeBody", "poll", "pollEnrich")) {
            return null;
        } else if (step.is("filter")) {
            return filter(step, reply);
        } else if (step.is("log") && (step.text() + step.textOf("message")).matches("(?s).*(eventId|\\$\\{body).*")) {
            report(step, reply, Finding.Stops.NEITHER);
        } else if (targets.isEmpty()) {
            after = follow(step, reply);
        }
        if (step.child("aggregationStrategy").isPresent()) {
            return null;
        }
        return step.is("wireTap", "split", "onCompletion")
                        || step.child("variableReceive").isPresent()
                ? reply
                : after;
    }

    private @Nullable Reply filter(YamlEntry filter, @Nullable Reply reply) {
        Reply before = reply != null && exclude(reply.condition, filter.expression()) ? null : reply;
        Reply after = follow(filter, before);
        if (Objects.equals(after, before)) {
            return reply;
        }
        return after == null ? null : new Reply(after.step, filter.expression());
    }

    private static boolean exclude(String one, String other) {
        Matcher both = COMPARISONS.matcher(one.strip() + "\n" + other.strip());
        if (!both.matches()) {
            return false;
        }
        String operators = both.group(2) + both.group(4);
        return both.group(3).equals(both.group(5)) ? operators.matches("==!=|!===") : operators.equals("====");
    }

    private @Nullable Reply send(YamlEntry step, EndpointUri target, @Nullable Reply reply) {
        Reply sent = step.child("variableSend").isPresent() ? null : reply;
        // Without the called route, since it may call itself.
        Map<String, YamlEntry> others = new HashMap<>(routes);
        YamlEntry called = others.remove(target.base());
        if (called != null && called.is("from")) {
            Reply after = new ReplacedResults(others, findings).follow(called, sent);
            return target.scheme().equals("direct") ? after : reply;
        }
        boolean readsOnly = target.base().matches("(?is)(log|mock|validator):.*|sql:(?!\\s*select).*");
        boolean mayExamine = Targets.isCode(target)
                || Targets.staysInProcess(target)
                || target.base().matches("(?s)(sql|jdbc|jpa|direct(?!:forward$)):.*")
                || step.is("enrich");
        if (!Targets.isGet(target)) {
            report(step, sent, mayExamine ? Finding.Stops.NEITHER : Finding.Stops.BOTH);
        }
        return Targets.isHttp(target) ? new Reply(step.place(), "") : readsOnly ? reply : null;
    }

    private void report(YamlEntry step, @Nullable Reply reply, Finding.Stops stops) {
        if (reply != null) {
            findings.add(step.place(), GETS_REPLY.formatted(reply.step), stops);
        }
    }
}
