package pingpong.gateway.assessment.internal;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pingpong.gateway.handler.internal.HandlerDiagnosis;
import pingpong.gateway.handler.internal.HandlerState;

/** Handlers whose results do not arrive. */
record HandlerConditions(HandlerDiagnosis diagnosis, Duration longestWait) implements ConditionSource {
    @Override
    public List<Condition> find(Survey survey) {
        return survey.handlers().stream()
                .flatMap(handler -> Stream.of(
                        failing(handler),
                        suspended(handler),
                        paused(handler),
                        blocked(handler),
                        backlog(handler, survey),
                        dead(handler, survey)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Condition> failing(Survey.HandlerCounts handler) {
        HandlerState state = handler.state();
        String how = state.probed() ? ", so it is probed with one delivery at a time" : "";
        return Optional.ofNullable(state.lastError())
                .map(error -> Condition.of(
                                ConditionName.HANDLER_FAILING,
                                handler.name(),
                                "Attempts at the handler " + handler.name() + " fail" + how + ": " + error,
                                remedyOfFailing(state))
                        .begunAt(state.failingSince())
                        .shownAt(
                                "deliveries",
                                "handler",
                                handler.name(),
                                "state",
                                handler.pending().length() > 0 ? "PENDING" : "DEAD"));
    }

    private static String remedyOfFailing(HandlerState state) {
        if (state.paused() || state.suspendedUntil() != null) {
            return "Fix the destination or the handler's route. Nothing is tried while the handler is paused or suspended.";
        }
        return state.probed()
                ? "Fix the destination or the handler's route. Once a probe succeeds, pending deliveries are retried as usual. Replay one to have a probe within 30 seconds."
                : "Fix the destination or the handler's route. Pending deliveries are retried automatically. Replay one to try at once.";
    }

    private static Optional<Condition> suspended(Survey.HandlerCounts handler) {
        return Optional.ofNullable(handler.state().suspendedUntil())
                .map(until -> aboutPending(
                        ConditionName.HANDLER_SUSPENDED,
                        handler,
                        "Deliveries to " + handler.name() + " are suspended until "
                                + until.truncatedTo(ChronoUnit.SECONDS) + ", as its destination asked with Retry-After",
                        "Wait. If the destination is ready sooner, resume the handler, which ends the suspension."));
    }

    private static Optional<Condition> paused(Survey.HandlerCounts handler) {
        HandlerState state = handler.state();
        if (!state.paused()) {
            return Optional.empty();
        }
        String waiting = ". Deliveries waiting: " + handler.pending().length();
        Condition paused = state.pausedAtStart()
                ? aboutPending(
                        ConditionName.HANDLER_PAUSED,
                        handler,
                        "The handler " + handler.name() + " was paused by GATEWAY_START_PAUSED" + waiting,
                        "Redo the decisions that were made after the backup, and dismiss what must not be sent. Then remove the setting and resume the handler.")
                : aboutPending(
                        ConditionName.HANDLER_PAUSED,
                        handler,
                        "The handler " + handler.name() + " is paused" + waiting,
                        "Resume it when its destination is ready. The audit trail says who paused it, and why.");
        return Optional.of(paused.begunAt(state.pausedAt()));
    }

    /** Only if no node can serve it, so that all nodes agree. */
    private Optional<Condition> blocked(Survey.HandlerCounts handler) {
        if (handler.pending().length() == 0 || handler.state().ready()) {
            return Optional.empty();
        }
        return diagnosis
                .whyNoAttempts(handler.name())
                .map(obstacle -> aboutPending(
                                ConditionName.HANDLER_BLOCKED,
                                handler,
                                "No node can deliver to " + handler.name() + ": " + obstacle,
                                "Give the handler a running route and a destination. Its deliveries wait, and none is lost.")
                        .counting(handler.pending().length()));
    }

    private Optional<Condition> backlog(Survey.HandlerCounts handler, Survey survey) {
        Survey.Waiting pending = handler.pending();
        if (pending.oldest().compareTo(longestWait) <= 0) {
            return Optional.empty();
        }
        return Optional.of(aboutPending(
                        ConditionName.BACKLOG,
                        handler,
                        "Deliveries waiting for " + handler.name()
                                + (handler.state().paused() ? ", which is paused" : "") + ": " + pending.length()
                                + ", the oldest for " + pending.oldest().toMinutes() + " min",
                        "Each delivery says why it waits. If the handler is only slow, raise its concurrency.")
                .counting(pending.length())
                .begunAt(survey.startOf(pending)));
    }

    private static Optional<Condition> dead(Survey.HandlerCounts handler, Survey survey) {
        return Optional.of(handler.dead())
                .map(dead -> Condition.of(
                                ConditionName.DEAD,
                                handler.name(),
                                "Dead deliveries to " + handler.name() + ": " + dead.length(),
                                "Read their errors, fix the cause and replay them. Dismiss one only if you have processed it in another way.")
                        .counting(dead.length())
                        .begunAt(survey.startOf(dead))
                        .shownAt("deliveries", "handler", handler.name(), "state", "DEAD"));
    }

    private static Condition aboutPending(
            ConditionName name, Survey.HandlerCounts handler, String text, String remedy) {
        return Condition.of(name, handler.name(), text, remedy)
                .shownAt("deliveries", "handler", handler.name(), "state", "PENDING");
    }
}
