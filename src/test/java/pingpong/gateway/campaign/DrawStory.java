package pingpong.gateway.campaign;

import static pingpong.gateway.sandbox.Subject.COLLECTION;
import static pingpong.gateway.sandbox.Subject.EXCHANGE;
import static pingpong.gateway.sandbox.Subject.KYC;
import static pingpong.gateway.sandbox.Subject.REFUND;
import static pingpong.gateway.sandbox.Subject.TRANSFER;
import static pingpong.gateway.sandbox.Subject.VA_APPLICATION;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.campaign.Story.Remedy;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** Makes up one order's story. */
final class DrawStory {
    private final String orderNo;
    private final RandomGenerator random;
    private final String client;
    private final long cents;

    DrawStory(String orderNo, RandomGenerator random) {
        this.orderNo = orderNo;
        this.random = random;
        client = "c" + random.nextInt(1000);
        cents = random.nextLong(10_000, 1_000_000_000_000_000_000L);
    }

    Story any() {
        int share = random.nextInt(100);
        if (share < 2) {
            return new Story(List.of(queried(EXCHANGE, "SUCCESS", exchanged("4300.10"), 0)), Registered.THEN_CANCELLED)
                    .with(Forgery.FALSE_SUCCESS);
        }
        if (share < 12) {
            return forged();
        }
        if (share < 16) {
            return new Story(List.of(queried(EXCHANGE, "SUCCESS", exchanged(oneOf("4300.09", "4300.11")), 2)), either())
                    .orderedAs(exchanged("4300.10"));
        }
        return share < 28 ? transfer() : share < 38 ? collection() : unattended();
    }

    /** One that ends without an operator. */
    Story unattended() {
        int share = random.nextInt(10);
        if (share < 4) {
            return new Story(List.of(queried(EXCHANGE, status(), exchanged("4300.10"), 2)), either());
        }
        if (share < 7) {
            // Only a registration that comes first is sure to show a push to be altered before it is confirmed.
            return first(queried(VA_APPLICATION, status(), account(), 4));
        }
        if (share < 8) {
            Map<String, String> fields = money("EUR", cents);
            return new Story(List.of(pushed(REFUND, "SUCCESS", fields), pushed(REFUND, "FAILED", fields)), either());
        }
        return new Story(
                List.of(pushed(KYC, "DECLINED", review(1)), pushed(KYC, "APPROVED", review(2))), Registered.NEVER);
    }

    private Story forged() {
        Forgery ofMoney = oneOf(Forgery.OF_MONEY.toArray(Forgery[]::new));
        return switch (random.nextInt(6)) {
            case 0, 1 ->
                first(queried(EXCHANGE, "SUCCESS", exchanged("4300.10"), 0))
                        .with(percent(25) ? Forgery.FALSE_FAILURE : ofMoney);
            case 2, 3 ->
                first(queried(VA_APPLICATION, "SUCCESS", account(), 0))
                        .with(oneOf(
                                Forgery.OMIT_ACCOUNT,
                                Forgery.RENAME_ACCOUNT,
                                Forgery.ALTER_ACCOUNT,
                                Forgery.FALSE_FAILURE));
            case 4 ->
                first(queried(TRANSFER, "SUCCESS", money("USD", cents), 0)).with(Forgery.FALSE_FAILURE);
            // A true push would end the dispute at any moment, and with it a release that was already acknowledged.
            default ->
                first(new SandboxOrder(TRANSFER, orderNo, "SUCCESS", money("USD", cents), Set.of(Fault.DROP)))
                        .with(ofMoney)
                        .with(oneOf(Remedy.RELEASE_THE_ANSWER, Remedy.DISMISS_THEN_RELEASE));
        };
    }

    private Story transfer() {
        Map<String, String> ordered = money("USD", cents);
        if (percent(50)) {
            String status = status();
            // A pushed failure is only ever confirmed, so the remedies that deliver the push are for successes.
            return first(queried(TRANSFER, status, ordered, 50))
                    .with(
                            status.equals("FAILED") || percent(50)
                                    ? oneOf(Remedy.RELEASE_THE_ANSWER, Remedy.DISMISS_THEN_RELEASE)
                                    : oneOf(Remedy.RELEASE_THE_PUSH, Remedy.AMEND_THE_ORDER));
        }
        Map<String, String> paid = new HashMap<>(ordered);
        if (percent(60)) {
            long fee = random.nextLong(1, cents / 200 + 1);
            paid.putAll(Map.of("amount", amount(cents - fee), "fee", amount(fee)));
        }
        List<SandboxOrder> results = new ArrayList<>(List.of(queried(TRANSFER, "SUCCESS", paid, 0)));
        if (percent(50)) {
            results.add(pushed(TRANSFER, "DEMO_RETURNED", money("USD", random.nextLong(1, cents / 2))));
        }
        return new Story(results, Registered.BEFORE_ITS_PUSH).orderedAs(ordered);
    }

    /** Its kind has confirm: query. */
    private Story collection() {
        String currency = oneOf("USD", "EUR");
        if (percent(25)) {
            return first(queried(COLLECTION, "DECLINED", money(currency, cents), 0))
                    .with(Forgery.FALSE_SUCCESS);
        }
        List<SandboxOrder> results =
                new ArrayList<>(List.of(queried(COLLECTION, "APPROVED", money(currency, cents), 0)));
        int refunds = random.nextInt(1, 4);
        long left = cents;
        for (int i = 1; i <= refunds; i++) {
            // Some have equal amounts, which only their ids tell apart, and some give back all that is left.
            long part = i == refunds && percent(30) ? left : percent(50) ? cents / 4 : random.nextLong(1, cents / 4);
            left -= part;
            Map<String, String> fields = new HashMap<>(money(currency, part));
            fields.put("reversal_id", "RF" + i);
            results.add(pushed(COLLECTION, "REFUNDED", fields));
        }
        return percent(60)
                ? new Story(results, either())
                : new Story(results, Registered.BEFORE_ITS_PUSH)
                        .with(oneOf(
                                Forgery.REFUND_TOO_MUCH, Forgery.REFUND_IN_OTHER_CURRENCY, Forgery.REFUND_WITHOUT_ID));
    }

    private static Story first(SandboxOrder result) {
        return new Story(List.of(result), Registered.BEFORE_ITS_PUSH);
    }

    private Registered either() {
        return percent(20) ? Registered.AFTER_ITS_PUSH : Registered.BEFORE_ITS_PUSH;
    }

    private String status() {
        return percent(10) ? "FAILED" : "SUCCESS";
    }

    private Map<String, String> exchanged(String bought) {
        return Map.of(
                "client_id",
                client,
                "sell_amount",
                amount(cents),
                "sell_currency",
                "USD",
                "buy_amount",
                bought,
                "buy_currency",
                "CNY");
    }

    private Map<String, String> account() {
        return Map.of("client_id", client, "account_no", "00" + random.nextInt(1 << 30));
    }

    private Map<String, String> money(String currency, long inCents) {
        return Map.of("client_id", client, "currency", currency, "amount", amount(inCents));
    }

    private Map<String, String> review(int number) {
        return Map.of("partner_user_id", client, "finished", String.valueOf(1_700_000_000_000L + number));
    }

    /** Only a query can make up for a dropped or altered push. */
    private SandboxOrder queried(Subject subject, String status, Map<String, String> fields, int percentAltered) {
        Map<Fault, Integer> shares = new EnumMap<>(Map.of(
                Fault.DROP, 2, Fault.REPEAT, 30, Fault.REORDER, 20, Fault.FORGE, 5, Fault.ALTER, percentAltered));
        Set<Fault> faults = EnumSet.noneOf(Fault.class);
        shares.forEach((fault, share) -> {
            if (percent(share)) {
                faults.add(fault);
            }
        });
        return new SandboxOrder(subject, orderNo, status, fields, faults);
    }

    private SandboxOrder pushed(Subject subject, String status, Map<String, String> fields) {
        return new SandboxOrder(subject, orderNo, status, fields, percent(30) ? Set.of(Fault.REPEAT) : Set.of());
    }

    private boolean percent(int share) {
        return random.nextInt(100) < share;
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String amount(long cents) {
        return BigDecimal.valueOf(cents, 2).toPlainString();
    }
}
