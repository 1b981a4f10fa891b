package pingpong.gateway.check;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a result through a handler's steps, and warns where it would be lost though its delivery succeeds.
 *
 * @param routes the {@code from} of each of the user's routes, by its endpoint
 */
record HandlerSteps(Map<String, YamlEntry> routes, RoutePlaceholders placeholders, Findings findings) {
    private static final String[] PASS_IT_ON = {
        "to", "toD", "wireTap", "enrich", "recipientList", "routingSlip", "dynamicRouter", "process", "bean"
    };

    /** The parts of a file's name that several results share. */
    private static final String SHARED = "(?i)\\$(simple)?\\{(headers?\\.(orderNo|orderKind|eventType)|date:[^}S]*)}";

    void check() {
        routes.forEach((endpoint, from) -> {
            if (endpoint.startsWith("handler:")) {
                follow(from, null, List.of(from));
            }
        });
    }

    /**
     * @param reply the HTTP step whose reply has taken the place of the result, if any
     * @return the same after this entry, in any of its branches
     */
    private @Nullable Place follow(YamlEntry entry, @Nullable Place reply, List<YamlEntry> calls) {
        boolean inSequence = entry.is("steps") && !entry.parentIs("multicast", "loadBalance");
        Place after = reply;
        for (YamlEntry child : entry.children()) {
            Place next =
                    entry.is("steps") ? step(child, inSequence ? after : reply, calls) : follow(child, reply, calls);
            after = inSequence || !Objects.equals(next, reply) ? next : after;
        }
        return after;
    }

    private @Nullable Place step(YamlEntry step, @Nullable Place reply, List<YamlEntry> calls) {
        if (step.tree().findAny().isEmpty()) {
            return reply;
        }
        boolean takesIt = (step.is(PASS_IT_ON) && step.child("variableSend").isEmpty())
                || (step.is("log")
                        && step.tree()
                                .anyMatch(part -> part.text().orElse("").matches("(?s).*(eventId|\\$\\{body).*")));
        if (reply != null && takesIt) {
            findings.warn(
                    step.place(),
                    "This step gets the HTTP reply to " + reply + " in place of the result, and perhaps its eventId."
                            + " Add 'variableReceive: reply' beside that step's uri, or give each destination its own handler.");
        }
        EndpointUri uri = EndpointUri.of(step, placeholders::fill).orElse(null);
        if (uri == null) {
            return takesIt || step.is("setBody", "transform", "claimCheck", "stop", "throwException")
                    ? null
                    : follow(step, reply, calls);
        }
        YamlEntry route = calls.get(calls.size() - 1);
        checkFileName(
                uri,
                route.tree()
                        .takeWhile(earlier -> !earlier.equals(step))
                        .filter(earlier -> earlier.is("setHeader")
                                && earlier.textOf("name").equals("CamelFileName"))
                        .reduce((earlier, later) -> later)
                        .map(header -> header.textOf("constant") + header.textOf("simple")));
        YamlEntry called = uri.scheme().equals("direct") ? routes.get(uri.base()) : null;
        Place after = called != null && !calls.contains(called)
                ? follow(
                        called,
                        null,
                        Stream.concat(calls.stream(), Stream.of(called)).toList())
                : uri.scheme().matches("https?") ? step.place() : null;
        return after != null
                        && !step.is("wireTap")
                        && step.child("variableReceive").isEmpty()
                ? after
                : takesIt ? null : reply;
    }

    void checkFileName(EndpointUri uri, Optional<String> fromHeader) {
        String name = uri.option("fileName").or(() -> fromHeader).orElse("");
        if (uri.scheme().equals("file")
                && !name.isEmpty()
                && !name.replaceAll(SHARED, "").contains("{")
                && !uri.option("fileExist").orElse("").matches("(?i)append|move")) {
            findings.warn(
                    uri.place(),
                    "Several results get this file name, and the file keeps only one of them."
                            + " Put ${header.eventId} in the name, as in fileName=${header.eventId}.json.");
        }
    }
}
