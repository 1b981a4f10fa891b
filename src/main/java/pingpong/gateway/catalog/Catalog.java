package pingpong.gateway.catalog;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.settings.InvalidSettings;

/** The kinds that this gateway knows. */
public final class Catalog {
    private final Map<String, Kind> byName = new TreeMap<>();
    private final Map<String, Kind> byEventType = new HashMap<>();
    private final String fingerprint;

    public Catalog(CatalogSettings settings) {
        List<Kind> kinds = kindsOf(settings);
        List<Contradiction> contradictions = Contradiction.in(kinds);
        InvalidSettings.require(
                contradictions.isEmpty(),
                contradictions.stream().map(Contradiction::toString).collect(joining("\n")));
        for (Kind kind : kinds) {
            byName.put(kind.name(), kind);
            kind.settings().eventTypes().forEach(eventType -> byEventType.put(eventType, kind));
        }
        fingerprint = Sha256.hex(byName.toString(), 12);
    }

    /** An environment variable spells va-application without its hyphen; that is the same kind, not another. */
    public static List<Kind> kindsOf(CatalogSettings settings) {
        Map<String, Kind> kinds = new TreeMap<>();
        settings.kinds()
                .forEach((name, entry) -> kinds.merge(
                        name.replace("-", ""),
                        new Kind(name, entry),
                        (one, other) -> one.name().length() > other.name().length() ? one : other));
        return List.copyOf(kinds.values());
    }

    public Collection<Kind> kinds() {
        return byName.values();
    }

    public Optional<Kind> kind(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<Kind> kindOf(String eventType) {
        return Optional.ofNullable(byEventType.get(eventType));
    }

    /** The order that a push names, at a fraction of the cost of reading it. {@link OrderKey#NONE} if there is none. */
    public OrderKey orderOf(byte[] push) {
        try {
            Envelope envelope = Envelope.open(push);
            Kind kind = byEventType.get(envelope.eventType());
            String orderNo = kind == null
                    ? null
                    : Values.text(Values.at(envelope.msg(), kind.settings().orderNo()), "");
            return kind != null && orderNo != null && Values.isKey(orderNo)
                    ? new OrderKey(kind.name(), orderNo)
                    : OrderKey.NONE;
        } catch (Unreadable | RuntimeException e) {
            // The answer to PingPong never depends on this. Judging reads it again, and says what is wrong.
            return OrderKey.NONE;
        }
    }

    public String fingerprint() {
        return fingerprint;
    }
}
