package pingpong.gateway.server.check;

import java.util.regex.Pattern;

/** Finds a simpleJsonpath that reads a map. It is empty there, so a filter would drop every result without an error. */
record UnmarshalledBodies(Findings findings) {
    /** With a second argument, it reads something else than the body. */
    private static final Pattern READS_BODY = Pattern.compile("simpleJsonpath\\([^,)]*\\)");

    void check(YamlEntry from) {
        for (YamlEntry steps : from.tree().filter(entry -> entry.is("steps")).toList()) {
            boolean isMap = false;
            for (YamlEntry step : steps.children()) {
                if (step.is("unmarshal") && !step.isDisabled() && !steps.parentIs("multicast", "loadBalance")) {
                    isMap = step.child("json").isPresent()
                            && step.child("variableReceive").isEmpty();
                } else if (isMap) {
                    isMap = checkWhileMap(step);
                }
            }
        }
    }

    /** False if the step, or one inside it, may change the body. */
    private boolean checkWhileMap(YamlEntry step) {
        for (YamlEntry part : step.tree().toList()) {
            if (part.parentIs("steps") && !part.is("log", "filter", "choice", "validate", "setHeader", "setVariable")) {
                // Its own expression still reads the map.
                checkText(part.place(), part.expression());
                return false;
            }
            checkText(part.place(), part.written());
        }
        return true;
    }

    private void checkText(Place place, String text) {
        if (READS_BODY.matcher(text).find()) {
            findings.fault(
                    place,
                    "After unmarshal, the body is a map, so simpleJsonpath is always empty."
                            + " Write ${body[data][status]} in place of ${simpleJsonpath(data.status)}.");
        }
    }
}
