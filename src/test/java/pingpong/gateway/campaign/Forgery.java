package pingpong.gateway.campaign;

import static pingpong.gateway.sandbox.Subject.COLLECTION;
import static pingpong.gateway.sandbox.Subject.EXCHANGE;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.sandbox.SandboxOrder;

/** What someone who has the secret pushes about a registered order. */
enum Forgery {
    NONE,
    OMIT_AMOUNT,
    RENAME_AMOUNT,
    /** A cent less. That is within an exchange's tolerance, and within a transfer's but with no fee to make it up. */
    SHAVE_AMOUNT,
    ALTER_CURRENCY,
    OMIT_ACCOUNT,
    RENAME_ACCOUNT,
    ALTER_ACCOUNT,
    FALSE_FAILURE,
    /** With all its values as registered. */
    FALSE_SUCCESS,
    REFUND_TOO_MUCH,
    REFUND_IN_OTHER_CURRENCY,
    REFUND_WITHOUT_ID;

    /** A member of each forged msg that no kind reads. The ledger knows a forgery by it, and no handler may get it. */
    static final String MARK = "forged";

    static final List<Forgery> OF_MONEY = List.of(OMIT_AMOUNT, RENAME_AMOUNT, SHAVE_AMOUNT, ALTER_CURRENCY);

    private static final BigDecimal CENT = new BigDecimal("0.01");

    /** It contradicts nothing, so once the answer is delivered it may count as a repeat of that. */
    boolean onlyHidesTheAccount() {
        return this == OMIT_ACCOUNT || this == RENAME_ACCOUNT;
    }

    SandboxOrder of(SandboxOrder truth) {
        Map<String, String> fields = new HashMap<>(truth.fields());
        String amount = truth.subject() == EXCHANGE ? "buy_amount" : "amount";
        String currency = truth.subject() == EXCHANGE ? "buy_currency" : "currency";
        fields.putAll(
                switch (this) {
                    case RENAME_AMOUNT -> Map.of("paid", "1" + fields.get(amount));
                    case SHAVE_AMOUNT -> Map.of(amount, plus(fields.get(amount), CENT.negate()));
                    case ALTER_CURRENCY -> Map.of(currency, "JPY");
                    case RENAME_ACCOUNT -> Map.of("account_number", "666");
                    case ALTER_ACCOUNT -> Map.of("account_no", "666");
                    case REFUND_TOO_MUCH -> Map.of("reversal_id", "RF0", amount, plus(fields.get(amount), CENT));
                    case REFUND_IN_OTHER_CURRENCY -> Map.of("reversal_id", "RF0", amount, "0.01", currency, "JPY");
                    case REFUND_WITHOUT_ID -> Map.of(amount, "0.01");
                    case NONE, OMIT_AMOUNT, OMIT_ACCOUNT, FALSE_FAILURE, FALSE_SUCCESS -> Map.of();
                });
        if (this == OMIT_AMOUNT || this == RENAME_AMOUNT) {
            fields.remove(amount);
        }
        if (onlyHidesTheAccount()) {
            fields.remove("account_no");
        }
        fields.put(MARK, name());
        return new SandboxOrder(truth.subject(), truth.orderNo(), status(truth), fields, Set.of());
    }

    private String status(SandboxOrder truth) {
        return switch (this) {
            case FALSE_FAILURE -> truth.subject() == COLLECTION ? "DECLINED" : "FAILED";
            case FALSE_SUCCESS -> truth.subject() == COLLECTION ? "APPROVED" : "SUCCESS";
            case REFUND_TOO_MUCH, REFUND_IN_OTHER_CURRENCY, REFUND_WITHOUT_ID -> "REFUNDED";
            default -> truth.status();
        };
    }

    private static String plus(String amount, BigDecimal more) {
        return new BigDecimal(amount).add(more).toPlainString();
    }
}
