package pingpong.gateway.server.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.camel.util.StringHelper;
import pingpong.gateway.forward.WebAddress;
import pingpong.gateway.server.check.HandlerStep.Role;

/**
 * Finds the steps with which a handler ends well although its destination has not accepted the result.
 *
 * @param routes the {@code from} of each route, or the step that GATEWAY_FORWARD_TO stands for, by endpoint
 */
record LostResults(Map<String, YamlEntry> routes, Findings findings) {
    private static final String STATUS = "CamelHttpResponseCode";

    /** @param start a handler's {@code from}, or that step */
    void check(YamlEntry start) {
        List<HandlerStep> steps = HandlerSteps.of(start, routes);
        for (int i = 0; i < steps.size(); i++) {
            HandlerStep step = steps.get(i);
            List<HandlerStep> before = along(step, steps.subList(0, i));
            EndpointUri target = step.target();
            if (step.role() == Role.HANDS_OFF) {
                checkHandOff(step, along(step, steps));
            }
            if (target == null) {
                continue;
            }
            if (Targets.isHttp(target)) {
                checkMethod(step.entry(), target, before);
                checkStatus(step, target, along(step, steps.subList(i + 1, steps.size())));
            } else if (target.scheme().matches("file|s?ftps?")) {
                new SharedFileNames(findings)
                        .check(target, header("CamelFileName", before).orElse(""));
            } else if (target.scheme().equals("kafka")
                    && target.option("requestRequiredAcks").equals("0")) {
                findings.fault(
                        target.place(),
                        "Kafka would not confirm that it has the result. Write requestRequiredAcks=all.");
            }
        }
        new ReplacedResults(routes, findings).check(start);
    }

    private void checkHandOff(HandlerStep step, List<HandlerStep> others) {
        if (others.stream().noneMatch(other -> other.role() == Role.SENDS)) {
            String remedy = step.entry().is("wireTap")
                    ? "Use 'to' in place of wireTap, or give that destination its own handler."
                    : step.target() == null
                            ? "Send each result by itself, or store it in a table or a broker first."
                            : "Send to the destination itself, or to a direct: route.";
            findings.fault(
                    step.entry().place(),
                    "This step only leaves the result in memory, so it would count as delivered before any"
                            + " destination has it. " + remedy);
        }
    }

    private void checkMethod(YamlEntry step, EndpointUri http, List<HandlerStep> before) {
        // GATEWAY_FORWARD_TO is always a POST, and enrich is meant to fetch.
        boolean isChosen = step.parent() == null
                || step.is("enrich")
                || !http.option("httpMethod").isEmpty()
                || header("CamelHttpMethod", before).isPresent();
        boolean hasQuery = http.options().stream()
                        .map(EndpointUri.Option::name)
                        .anyMatch(name ->
                                !name.contains("}}") && !WebAddress.isOption(StringHelper.dashToCamelCase(name)))
                || header("CamelHttpQuery", before).isPresent()
                || header("CamelHttpUri", before)
                        .filter(address -> address.matches("(?s)[^{]*\\?.*"))
                        .isPresent();
        if (hasQuery && !isChosen) {
            findings.fault(
                    http.place(),
                    "The address has a query, so this step would send a GET without the result."
                            + " Add httpMethod=POST to it, or httpMethod=GET if it only looks something up.");
        }
    }

    private void checkStatus(HandlerStep step, EndpointUri http, List<HandlerStep> after) {
        if (step.role() == Role.SENDS
                && http.option("throwExceptionOnFailure").equalsIgnoreCase("false")
                && after.stream().noneMatch(LostResults::mayReadStatus)) {
            findings.fault(
                    http.place(),
                    "With throwExceptionOnFailure=false, a refused result would count as delivered. Remove it, list the"
                            + " good statuses in okStatusCodeRange, or test the header " + STATUS
                            + " in a later step.");
        }
    }

    private static boolean mayReadStatus(HandlerStep step) {
        EndpointUri target = step.target();
        return (target != null && Targets.isCode(target))
                || step.entry().is("validate", "throwException", "script")
                || (step.entry().is("choice", "filter")
                        && step.entry().tree().anyMatch(part -> part.written().contains(STATUS)));
    }

    /** The value that the latest of these steps gives the header. */
    private static Optional<String> header(String name, List<HandlerStep> steps) {
        return steps.stream()
                .map(HandlerStep::entry)
                .flatMap(step -> step.is("setHeaders")
                        ? step.shortOr("headers").items().stream()
                        : step.items().stream().filter(item -> step.is("setHeader")))
                .filter(header -> header.textOf("name").equalsIgnoreCase(name))
                .reduce((earlier, later) -> later)
                .map(YamlEntry::expression);
    }

    private static List<HandlerStep> along(HandlerStep step, List<HandlerStep> others) {
        return others.stream().filter(step::canRunWith).toList();
    }
}
