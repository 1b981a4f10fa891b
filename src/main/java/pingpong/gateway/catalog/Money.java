package pingpong.gateway.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kind's amounts and their currencies, by their field names. */
public final class Money {
    private static final String AMOUNT = "amount";
    private static final Pattern CHARGE = Pattern.compile("(?i)fee|tax|commission");

    private final Map<String, Field> fields;
    private final List<String> amounts;
    private final List<String> currencies;
    private final List<String> all;
    private final Set<String> fees;
    private final List<String> feesWithCurrencies;
    private final Map<String, String> paidFields = new HashMap<>();

    /** Fees, amounts that only a reversal has, and the currencies that only those name. */
    private final Set<String> sideMoney;

    /** Where some decimals are plainly amounts, another, such as a rate, is not. Otherwise every decimal counts. */
    Money(KindSettings settings) {
        fields = settings.fields();
        List<String> decimals = fields.keySet().stream()
                .filter(name -> field(name).type() == Field.Type.DECIMAL)
                .toList();
        List<String> plainly = decimals.stream()
                .filter(name -> field(name).currency() != null
                        || name.toLowerCase(Locale.ROOT).endsWith("amount"))
                .toList();
        amounts = plainly.isEmpty() ? decimals : plainly;
        currencies = amounts.isEmpty()
                ? List.of()
                : fields.keySet().stream().filter(this::isCurrency).toList();
        all = Stream.concat(amounts.stream(), currencies.stream()).toList();
        fees = fields.values().stream().flatMap(field -> field.plus().stream()).collect(toSet());
        Set<String> givenBack = settings.reversals().values().stream()
                .map(Reversal::amount)
                .filter(name -> !name.equals(AMOUNT) && fields.containsKey(name))
                .collect(toSet());
        for (Reversal reversal : settings.reversals().values()) {
            String name = reversal.amount();
            if (givenBack.contains(name) && Collections.disjoint(field(name).requiredOn(), reversal.of())) {
                paidFields.put(name, findPaidField(name, givenBack));
            }
        }
        sideMoney = findSideMoney();
        feesWithCurrencies = fields.keySet().stream()
                .filter(name -> fees.contains(name)
                        || (sideMoney.contains(name) && fees.stream().anyMatch(fee -> name.equals(currencyOf(fee)))))
                .toList();
    }

    /** A refund_amount gives back the payment's amount, but a buy_amount gives back the buy_amount. */
    private String findPaidField(String name, Set<String> givenBack) {
        List<String> others = amounts.stream()
                .filter(other -> !givenBack.contains(other)
                        && !fees.contains(other)
                        && !CHARGE.matcher(other).find())
                .toList();
        List<String> inItsCurrency = others.stream()
                .filter(other -> Objects.equals(currencyOf(other), currencyOf(name)))
                .toList();
        return inItsCurrency.size() == 1 ? inItsCurrency.get(0) : others.contains(AMOUNT) ? AMOUNT : name;
    }

    private Set<String> findSideMoney() {
        Set<String> side = new HashSet<>(fees);
        paidFields.forEach((name, paid) -> {
            if (!name.equals(paid)) {
                side.add(name);
            }
        });
        Set<String> theirCurrencies = currenciesNamedBy(side::contains);
        theirCurrencies.removeAll(currenciesNamedBy(name -> !side.contains(name)));
        side.addAll(theirCurrencies);
        return side;
    }

    private Set<String> currenciesNamedBy(Predicate<String> whose) {
        return fields.keySet().stream()
                .filter(name -> field(name).type() == Field.Type.DECIMAL && whose.test(name))
                .flatMap(name -> Stream.ofNullable(currencyOf(name)))
                .collect(toCollection(HashSet::new));
    }

    /** Whether the field holds a currency code: an amount names it as its currency, or its own name says so. */
    boolean isCurrency(String name) {
        Field field = fields.get(name);
        return field != null
                && field.type() == Field.Type.TEXT
                && (name.toLowerCase(Locale.ROOT).endsWith("currency")
                        || fields.values().stream().anyMatch(amount -> name.equals(amount.currency())));
    }

    /** The field that the amount names as its currency, or else the kind's only currency. */
    public @Nullable String currencyOf(String amount) {
        String named = fields.containsKey(amount) ? field(amount).currency() : null;
        return named == null && currencies.size() == 1 ? currencies.get(0) : named;
    }

    /** The amount of the earlier result of which the reversal gives back a part. */
    public String paidField(Reversal reversal) {
        return paidFields.getOrDefault(reversal.amount(), reversal.amount());
    }

    /** Whether the order's own result can do without it: a fee, or what only a reversal has. */
    public boolean isSideMoney(String name) {
        return sideMoney.contains(name);
    }

    /** The fee fields, with the currencies that only they name. */
    public List<String> fees() {
        return feesWithCurrencies;
    }

    public List<String> all() {
        return all;
    }

    /** The registered money that a notification does not carry, optional or not. */
    public List<String> notCarried(Map<String, String> registered, Map<String, String> carried) {
        return all().stream()
                .filter(name -> registered.containsKey(name) && !carried.containsKey(name))
                .toList();
    }

    /** The registered money that a push has to carry, and does not. */
    public List<String> lackingInPush(Map<String, String> registered, Map<String, String> carried) {
        return needed(notCarried(registered, carried));
    }

    /** The amounts of which a registration has to give one. Empty if it does. */
    public List<String> amountsLackingIn(Map<String, String> registration) {
        List<String> needed = neededInRegistration(amounts);
        return needed.stream().anyMatch(registration::containsKey) ? List.of() : needed;
    }

    public List<String> currenciesLackingIn(Map<String, String> registration) {
        return neededInRegistration(currencies).stream()
                .filter(name -> !registration.containsKey(name))
                .toList();
    }

    private List<String> neededInRegistration(List<String> names) {
        return needed(names).stream().filter(name -> !isSideMoney(name)).toList();
    }

    private List<String> needed(List<String> names) {
        return names.stream().filter(name -> !field(name).optional()).toList();
    }

    private Field field(String name) {
        return requireNonNull(fields.get(name));
    }
}
