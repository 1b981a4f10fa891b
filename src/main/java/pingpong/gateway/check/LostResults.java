package pingpong.gateway.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Warns of steps that succeed and still lose the result: one that gets an HTTP reply in its place, or a file that the
 * next result overwrites.
 *
 * @param routes the {@code from} of the routes that may still be called, by endpoint
 */
record LostResults(Map<String, YamlEntry> routes, Findings findings) {
    private static final String[] PASS_IT_ON = {
        "to", "toD", "wireTap", "enrich", "recipientList", "routingSlip", "dynamicRouter", "process", "bean"
    };
    private static final String GETS_REPLY =
            "This step gets the HTTP reply to %s in place of the result, and perhaps its eventId."
                    + " Add 'variableReceive: reply' beside that step's uri, or give each destination its own handler.";

    /** The parts of a file's name that several results share. */
    private static final String SHARED = "(?i)\\$(simple)?\\{(headers?\\.(orderNo|orderKind|eventType)|date:[^}S]*)}";

    void check(YamlEntry from) {
        if (EndpointUri.baseOf(from).startsWith("handler:")) {
            follow(from, null);
        }
        String inHeader = "";
        for (YamlEntry entry : from.tree().toList()) {
            if (entry.is("setHeader") && entry.textOf("name").equalsIgnoreCase("CamelFileName")) {
                YamlEntry value = entry.shortOr("expression");
                inHeader = value.shortOr("constant")
                        .shortOr("simple")
                        .shortOr("expression")
                        .text();
            }
            EndpointUri uri = EndpointUri.of(entry).orElse(null);
            if (uri != null && uri.scheme().matches("file|s?ftps?") && !uri.consumed()) {
                checkFile(uri, uri.option("fileName").isEmpty() ? inHeader : uri.option("fileName"));
            }
        }
    }

    private void checkFile(EndpointUri uri, String name) {
        boolean isShared =
                !name.isEmpty() && !(uri.base() + name).replaceAll(SHARED, "").contains("{");
        if (isShared && !uri.option("fileExist").matches("(?i)append|move")) {
            String problem = "Several results get this file name, and the file keeps only one of them.";
            findings.warn(uri.place(), problem + " Write fileName=${header.eventId}.json.");
        }
    }

    /** @return the HTTP step whose reply the route may end with, if any */
    private @Nullable Place follow(String endpoint) {
        // Without this route, since it may call itself.
        Map<String, YamlEntry> others = new HashMap<>(routes);
        YamlEntry from = others.remove(endpoint);
        return from == null ? null : new LostResults(others, findings).follow(from, null);
    }

    private @Nullable Place follow(YamlEntry entry, @Nullable Place reply) {
        boolean inSequence = entry.is("steps") && !entry.parentIs("multicast", "loadBalance");
        Place after = reply;
        for (YamlEntry child : entry.children()) {
            Place before = inSequence ? after : reply;
            Place next = entry.is("steps") && !child.isDisabled() ? step(child, before) : follow(child, before);
            after = Objects.equals(next, before) ? after : next;
        }
        return after;
    }

    private @Nullable Place step(YamlEntry step, @Nullable Place reply) {
        boolean logsIt =
                step.is("log") && (step.text() + step.textOf("message")).matches("(?s).*(eventId|\\$\\{body).*");
        if (!step.is(PASS_IT_ON) && !logsIt) {
            return step.is("stop", "throwException", "setBody", "transform", "claimCheck") ? null : follow(step, reply);
        }
        if (reply != null && step.child("variableSend").isEmpty()) {
            findings.warn(step.place(), GETS_REPLY.formatted(reply));
        }
        String target = EndpointUri.baseOf(step);
        if (step.is("wireTap") || step.child("variableReceive").isPresent() || target.startsWith("handler:")) {
            return null;
        }
        return target.matches("(?s)https?:.*") ? step.place() : follow(target);
    }
}
