package pingpong.gateway.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Follows a result through a handler's steps, and warns of a step that gets an HTTP reply in its place.
 *
 * @param routes the {@code from} of the routes that may still be called, by endpoint
 */
record HttpReplies(Map<String, YamlEntry> routes, UnaryOperator<String> fill, Findings findings) {
    private static final String[] PASS_IT_ON = {
        "to", "toD", "wireTap", "enrich", "recipientList", "routingSlip", "dynamicRouter", "process", "bean"
    };
    private static final String[] END_OR_REPLACE_IT = {"stop", "throwException", "setBody", "transform", "claimCheck"};
    private static final String PROBLEM =
            "This step gets the HTTP reply to %s in place of the result, and perhaps its eventId."
                    + " Add 'variableReceive: reply' beside that step's uri, or give each destination its own handler.";

    /** @return the HTTP step whose reply the route may end with, if any */
    @Nullable
    Place follow(String endpoint) {
        // Without this route, since it may call itself.
        Map<String, YamlEntry> others = new HashMap<>(routes);
        YamlEntry from = others.remove(endpoint);
        return from == null ? null : new HttpReplies(others, fill, findings).follow(from, null);
    }

    private @Nullable Place follow(YamlEntry entry, @Nullable Place reply) {
        boolean inSequence = entry.is("steps") && !entry.parentIs("multicast", "loadBalance");
        Place after = reply;
        for (YamlEntry child : entry.children()) {
            Place before = inSequence ? after : reply;
            Place next = entry.is("steps") && !child.isDisabled() ? step(child, before) : follow(child, before);
            if (!Objects.equals(next, before)) {
                after = next;
            }
        }
        return after;
    }

    private @Nullable Place step(YamlEntry step, @Nullable Place reply) {
        String logged = step.is("log")
                ? step.shortOr("message").flatMap(YamlEntry::text).orElse("")
                : "";
        boolean usesIt = step.is(PASS_IT_ON) || logged.contains("eventId") || logged.contains("${body");
        if (!usesIt) {
            return step.is(END_OR_REPLACE_IT) ? null : follow(step, reply);
        }
        if (reply != null && step.child("variableSend").isEmpty()) {
            findings.warn(step.place(), PROBLEM.formatted(reply));
        }
        String target = EndpointUri.of(step, fill).map(EndpointUri::base).orElse("");
        if (step.is("wireTap") || step.child("variableReceive").isPresent() || target.startsWith("handler:")) {
            return null;
        }
        return target.matches("(?s)https?:.*") ? step.place() : follow(target);
    }
}
