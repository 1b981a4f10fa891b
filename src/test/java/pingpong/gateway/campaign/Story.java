package pingpong.gateway.campaign;

import static pingpong.gateway.sandbox.Subject.EXCHANGE;
import static pingpong.gateway.sandbox.Subject.KYC;
import static pingpong.gateway.sandbox.Subject.REFUND;
import static pingpong.gateway.sandbox.Subject.TRANSFER;
import static pingpong.gateway.sandbox.Subject.VA_APPLICATION;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;

/**
 * The truth about one order, and how it is told.
 *
 * @param results oldest first
 * @param remedy what the operator does if its altered push is held and it has no result
 */
record Story(List<SandboxOrder> results, Registered registered, Remedy remedy) {
    enum Registered {
        BEFORE_ITS_PUSH,
        AFTER_ITS_PUSH,
        NEVER
    }

    /** All but the first are for a transfer, whose answer has no amount and so is held with the push. */
    enum Remedy {
        DISMISS_THE_PUSH,
        RELEASE_THE_ANSWER,
        DISMISS_THEN_RELEASE,
        RELEASE_THE_PUSH,
        AMEND_THE_ORDER
    }

    Story(List<SandboxOrder> results, Registered registered) {
        this(results, registered, Remedy.DISMISS_THE_PUSH);
    }

    static Story draw(String orderNo, RandomGenerator random, boolean withTransfers) {
        String client = "c" + random.nextInt(1000);
        String amount = BigDecimal.valueOf(random.nextLong(1, 1_000_000_000_000_000_000L), 2)
                .toPlainString();
        String status = random.nextInt(10) == 0 ? "FAILED" : "SUCCESS";
        Registered either = random.nextInt(5) == 0 ? Registered.AFTER_ITS_PUSH : Registered.BEFORE_ITS_PUSH;
        int kind = random.nextInt(10);
        if (kind < 1 && withTransfers) {
            Map<String, String> fields = Map.of("client_id", client, "currency", "USD", "amount", amount);
            return new Story(
                    List.of(new SandboxOrder(TRANSFER, orderNo, status, fields, anyFault(random, 25))),
                    Registered.BEFORE_ITS_PUSH,
                    remedy(status, random));
        }
        if (kind < 5) {
            Map<String, String> fields = Map.of(
                    "client_id", client,
                    "sell_amount", amount,
                    "sell_currency", "USD",
                    "buy_amount", "4300.10",
                    "buy_currency", "CNY");
            return new Story(List.of(new SandboxOrder(EXCHANGE, orderNo, status, fields, anyFault(random, 2))), either);
        }
        if (kind < 8) {
            // Only a registration that comes first is sure to show a push to be altered before it is confirmed.
            Map<String, String> fields = Map.of("client_id", client, "account_no", "00" + random.nextInt(1 << 30));
            return new Story(
                    List.of(new SandboxOrder(VA_APPLICATION, orderNo, status, fields, anyFault(random, 2))),
                    Registered.BEFORE_ITS_PUSH);
        }
        if (kind < 9) {
            Map<String, String> fields = Map.of("client_id", client, "currency", "EUR", "amount", amount);
            return new Story(
                    List.of(
                            new SandboxOrder(REFUND, orderNo, "SUCCESS", fields, mayRepeat(random)),
                            new SandboxOrder(REFUND, orderNo, "FAILED", fields, mayRepeat(random))),
                    either);
        }
        return new Story(
                List.of(
                        new SandboxOrder(KYC, orderNo, "DECLINED", review(client, 1), mayRepeat(random)),
                        new SandboxOrder(KYC, orderNo, "APPROVED", review(client, 2), mayRepeat(random))),
                Registered.NEVER);
    }

    /** A pushed failure is only ever confirmed, so the remedies that deliver the push are for successes. */
    private static Remedy remedy(String status, RandomGenerator random) {
        List<Remedy> remedies = List.of(
                Remedy.RELEASE_THE_ANSWER,
                Remedy.DISMISS_THEN_RELEASE,
                Remedy.RELEASE_THE_PUSH,
                Remedy.AMEND_THE_ORDER);
        return remedies.get(random.nextInt(status.equals("FAILED") ? 2 : remedies.size()));
    }

    private static Map<String, String> review(String user, int number) {
        return Map.of("partner_user_id", user, "finished", String.valueOf(1_700_000_000_000L + number));
    }

    /** For kinds that are queried, since only a query can make up for a dropped or altered push. */
    private static Set<Fault> anyFault(RandomGenerator random, int percentAltered) {
        Map<Fault, Integer> percent = new EnumMap<>(Map.of(
                Fault.DROP, 2, Fault.REPEAT, 30, Fault.REORDER, 20, Fault.FORGE, 5, Fault.ALTER, percentAltered));
        Set<Fault> faults = EnumSet.noneOf(Fault.class);
        percent.forEach((fault, share) -> {
            if (random.nextInt(100) < share) {
                faults.add(fault);
            }
        });
        return faults;
    }

    private static Set<Fault> mayRepeat(RandomGenerator random) {
        return random.nextInt(100) < 30 ? Set.of(Fault.REPEAT) : Set.of();
    }

    SandboxOrder first() {
        return results.get(0);
    }

    SandboxOrder last() {
        return results.get(results.size() - 1);
    }

    String orderNo() {
        return first().orderNo();
    }

    boolean isAltered() {
        return first().faults().contains(Fault.ALTER) && !first().faults().contains(Fault.DROP);
    }

    boolean isReviewedTwice() {
        return first().subject() == KYC;
    }

    /** What the altered push of a transfer says. */
    Map<String, String> alteredFields() {
        Map<String, String> fields = new HashMap<>(first().fields());
        fields.computeIfPresent(
                "amount",
                (name, amount) ->
                        new BigDecimal(amount).add(BigDecimal.valueOf(100)).toPlainString());
        return fields;
    }
}
