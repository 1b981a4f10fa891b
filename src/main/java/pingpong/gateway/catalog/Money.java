package pingpong.gateway.catalog;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A kind's amounts and their currencies, by their field names. */
public final class Money {
    private final Map<String, Field> fields;
    private final List<String> amounts;
    private final List<String> currencies;

    /** Where some decimals are plainly amounts, another, such as a rate, is not. Otherwise every decimal counts. */
    Money(Kind kind) {
        fields = kind.settings().fields();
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
                : fields.keySet().stream().filter(kind::isCurrency).toList();
    }

    public List<String> all() {
        return Stream.concat(amounts.stream(), currencies.stream()).toList();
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
        List<String> needed = needed(amounts);
        return needed.stream().anyMatch(registration::containsKey) ? List.of() : needed;
    }

    public List<String> currenciesLackingIn(Map<String, String> registration) {
        return needed(currencies).stream()
                .filter(name -> !registration.containsKey(name))
                .toList();
    }

    private List<String> needed(List<String> names) {
        return names.stream().filter(name -> !field(name).optional()).toList();
    }

    private Field field(String name) {
        return requireNonNull(fields.get(name));
    }
}
