package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pingpong.gateway.catalog.Source;

/** What a crowded order relies on: a push that fails for good beside some notifications fails beside all of them. */
class JudgeInPartTest {
    private static final List<String> STATUSES = List.of("SUCCESS", "SUCCESS", "FAILED", "REFUNDED", "PROCESSING");
    private static final List<String> FIELDS = List.of(
            "amount=1000.00 currency=USD",
            "amount=100.00 currency=USD",
            "amount=1000.00 currency=EUR",
            "currency=USD",
            "amount=1000.00",
            "");

    @Test
    void noPartOfAnOrderHoldsBackAPushThatTheWholeOrderWouldDeliver() {
        Random random = new Random(1);
        int delivered = 0;
        int decidedInPart = 0;
        for (int story = 0; story < 3000; story++) {
            JudgedOrder order = new JudgedOrder().register(FIELDS.get(0));
            for (int n = random.nextInt(5); n > 0; n--) {
                long id = order.arrive(
                        random.nextInt(3) == 0 ? Source.QUERY : Source.PUSH,
                        any(STATUSES, random),
                        any(FIELDS, random));
                if (order.judge(id).startsWith("HELD") && random.nextInt(4) == 0) {
                    order.dismiss(id);
                }
            }
            long push = order.arrive(Source.PUSH, any(STATUSES, random), any(FIELDS, random));
            OrderFile whole = order.file();
            OrderFile part = new OrderFile(
                    whole.kind(),
                    whole.order(),
                    whole.notifications().stream()
                            .filter(one -> one.id() == push || random.nextBoolean())
                            .map(one -> new OrderFile.Entry(one, one.id() == push ? null : Outcome.HELD)).toList(), whole.context());

            delivered += order.decide(push).outcome() == Outcome.ROUTED ? 1 : 0;
            if (Judge.failsWhateverElseArrived(order.facts(push), part, JudgedOrder.NOW)) {
                decidedInPart++;
                assertThat(order.decide(push).outcome()).as("story %d", story).isNotEqualTo(Outcome.ROUTED);
                assertThat(order.decide(push, part).outcome())
                        .as("story %d", story)
                        .isNotEqualTo(Outcome.ROUTED);
            }
        }
        assertThat(delivered).isGreaterThan(100);
        assertThat(decidedInPart).isGreaterThan(1000);
    }

    @Test
    void aPushThatDiffersFromTheRegistrationNeedsNoOtherNotification() {
        JudgedOrder order = new JudgedOrder().register(FIELDS.get(0));
        long push = order.arrive(Source.PUSH, "SUCCESS", FIELDS.get(1));

        assertThat(Judge.failsWhateverElseArrived(order.facts(push), order.file(), JudgedOrder.NOW))
                .isTrue();
    }

    private static String any(List<String> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }
}
