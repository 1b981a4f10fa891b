package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.dispatch.EraseNotifications;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.dispatch.rules.OutcomeChanges;
import pingpong.gateway.handler.Deliveries;
import pingpong.gateway.order.LookupQueue;
import pingpong.gateway.order.NewResults;
import pingpong.gateway.order.OrderErasure;
import pingpong.gateway.order.OrderEvent;
import pingpong.gateway.order.OrderHistory;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Results;

/** Has each owner store its part of what a batch has decided, in the batch's transaction. */
record SaveOutcomes(
        OrderLoader loader,
        Orders orders,
        Results results,
        OrderHistory history,
        Deliveries deliveries,
        Supplier<NewResults> newResults,
        LookupQueue lookups,
        EraseNotifications erase,
        OrderErasure orderErasure) {
    /** PingPong's own answer may settle these. */
    private static final Set<HoldReason> WORTH_A_QUERY =
            Set.of(HoldReason.MISMATCH, HoldReason.CONFLICT, HoldReason.UNCONFIRMED);

    /** @param stored the ids of the orders that have a row */
    List<NewOutcome> all(
            List<OrderRound.Finished> rounds,
            List<NewOutcome> withoutOrder,
            Set<Long> stored,
            String rules,
            Instant now) {
        // First, since all else refers to an order's row.
        saveOrders(rounds, stored, now);
        return saveOutcomes(rounds, withoutOrder, rules);
    }

    private void saveOrders(List<OrderRound.Finished> rounds, Set<Long> stored, Instant now) {
        List<Orders.Change> changes = rounds.stream().map(SaveOutcomes::change).toList();
        orders.addJudged(
                changes.stream().filter(one -> !stored.contains(one.id())).toList(), now);
        orders.change(changes.stream()
                .filter(one -> stored.contains(one.id()) && one.changesAnything())
                .toList());
    }

    private List<NewOutcome> saveOutcomes(
            List<OrderRound.Finished> rounds, List<NewOutcome> withoutOrder, String rules) {
        List<NewOutcome> judged = Stream.concat(
                        rounds.stream().flatMap(round -> round.judged().stream()), withoutOrder.stream())
                .toList();
        lookups.askAbout(rounds.stream()
                .filter(OrderRound.Finished::toLookUp)
                .map(round -> round.orderFacts().order().id())
                .toList());
        if (judged.isEmpty()) {
            return judged;
        }
        loader.notifications().save(judged, rules, loader.catalogue());
        addResults(judged);

        history.add(judged.stream().flatMap(SaveOutcomes::events).toList());
        deliveries.queue(judged.stream().flatMap(SaveOutcomes::deliveries).toList());
        keepErased(rounds, withoutOrder);
        return judged;
    }

    private void addResults(List<NewOutcome> judged) {
        NewResults made = newResults.get();
        for (NewOutcome one : judged) {
            NewOutcome.Queued queued = one.queued();
            if (queued != null && one.decision() instanceof Decision.NewResult result) {
                made.add(requireNonNull(one.orderId()), queued.eventId(), result.result(), queued.origin());
            }
        }
        if (!made.write()) {
            throw new IllegalStateException("A result of this transaction has been recorded before");
        }
        for (NewOutcome one : judged) {
            if (one.decision() instanceof Decision.Repeated repeated && repeated.firstPush()) {
                results.keepFirstPush(requireNonNull(one.orderId()), repeated.result());
            }
        }
    }

    private static Orders.Change change(OrderRound.Finished round) {
        String status = null;
        String clientId = null;
        boolean query = false;
        for (NewOutcome one : round.judged()) {
            if (one.outcome() == Outcome.ROUTED
                    || (clientId == null
                            && one.unread() == null
                            && round.orderFacts().order().expected() == null)) {
                clientId = Orders.clientId(one.facts().fields());
            }
            if (one.outcome() == Outcome.ROUTED || one.outcome() == Outcome.INTERIM) {
                status = one.facts().status();
            }
            query |= one.decision() instanceof Decision.Held held
                    && WORTH_A_QUERY.contains(held.hold().reason())
                    && one.facts().source() == Source.PUSH
                    && !one.isRepeat()
                    && round.orderFacts().kind().isQueried();
        }
        OrderState order = round.orderFacts().order();
        boolean keepsClient =
                order.erased() && new PersonalValues(round.orderFacts().kind()).isPersonal("client_id");
        return new Orders.Change(
                order.id(),
                order.key(),
                status,
                order.lastSequence(),
                order.hasOnlyReversals(round.orderFacts().kind()),
                keepsClient ? null : clientId,
                query,
                nextRecheck(round.orderFacts().kind(), order));
    }

    /** Counted from the result that settled the order, so that its reversals put nothing off. */
    private static @Nullable Instant nextRecheck(Kind kind, OrderState order) {
        return order.settledBy(kind)
                .flatMap(settled -> kind.nextRecheck(
                        settled.createdAt(),
                        order.results().get(order.results().size() - 1).createdAt()))
                .orElse(null);
    }

    /** What saving the new outcome overwrites. */
    private static Stream<OrderEvent> events(NewOutcome judged) {
        StoredNotification before = judged.before();
        Long orderId = judged.orderId();
        if (before == null || orderId == null) {
            return Stream.empty();
        }
        Hold was = before.outcome() == Outcome.HELD ? before.hold() : null;
        Hold is = judged.hold();
        Stream<OrderEvent> ended = Stream.ofNullable(was)
                .filter(hold -> is == null || !is.key().equals(hold.key()))
                .map(hold -> OrderEvent.ofHold(
                        orderId,
                        OrderEvent.Type.HOLD_ENDED,
                        before.id(),
                        hold.reason().name(),
                        hold.detail().stored()));
        Stream<OrderEvent> lapsed = before.releases().stream()
                .filter(release -> OutcomeChanges.waits(judged.outcome())
                        && judged.releases().stream()
                                .noneMatch(kept -> kept.holdKey().equals(release.holdKey())))
                .map(release -> OrderEvent.ofHold(
                        orderId,
                        OrderEvent.Type.RELEASE_LAPSED,
                        before.id(),
                        release.reason().name(),
                        null));
        return Stream.concat(lapsed, ended);
    }

    private static Stream<Deliveries.New> deliveries(NewOutcome judged) {
        NewOutcome.Queued queued = judged.queued();
        return queued != null && judged.decision() instanceof Decision.NewResult made
                ? queued.handlers().stream()
                        .map(handler -> new Deliveries.New(
                                handler,
                                requireNonNull(judged.orderId()),
                                made.result().sequence()))
                : Stream.empty();
    }

    /** What is held, or on its way to a handler, is erased once it is finished with. All else is erased at once. */
    private void keepErased(List<OrderRound.Finished> rounds, List<NewOutcome> withoutOrder) {
        for (OrderRound.Finished round : rounds) {
            OrderState order = round.orderFacts().order();
            if (order.erased()) {
                List<Long> finished = round.judged().stream()
                        .filter(one -> one.outcome() != Outcome.ROUTED && !OutcomeChanges.waits(one.outcome()))
                        .map(one -> one.facts().id())
                        .toList();
                erase.erase(
                        order, finished, new PersonalValues(round.orderFacts().kind()));
                loader.payloads().remove(finished);
                orderErasure.markToEraseAgain(List.of(order.id()));
            }
        }
        for (NewOutcome one : withoutOrder) {
            if (one.outcome() == Outcome.DISMISSED) {
                loader.payloads().remove(erase.eraseWithoutOrder(one.facts().id()));
            }
        }
    }
}
