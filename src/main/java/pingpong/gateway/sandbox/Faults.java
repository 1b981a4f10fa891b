package pingpong.gateway.sandbox;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.PublicApi;

/**
 * The faults that the sandbox has been told to make.
 *
 * @param shares the share of orders, from 0 to 1, that gets each fault; an order draws at most one
 * @param rateLimit the queries answered each second before the rest get 429; 0 for no limit
 * @param queryCode the code that every query gets, such as 403 or 900000; 0 for true answers
 * @param codesInBody whether 401 to 500 come as {@code code} in an HTTP 200
 * @param singleToken whether a new token cancels the earlier ones
 */
@PublicApi
public record Faults(
        Map<Fault, Double> shares, int rateLimit, int queryCode, boolean codesInBody, boolean singleToken) {
    public static final Faults NONE = new Faults(Map.of(), 0, 0, false, false);

    public Faults {
        shares = Map.copyOf(shares);
        if (!shares.values().stream().allMatch(share -> share >= 0)
                || shares.values().stream().mapToDouble(share -> share).sum() > 1.000001) {
            throw new IllegalArgumentException("Each fault's share is from 0 to 1, and together they are at most 1");
        }
        if (rateLimit < 0) {
            throw new IllegalArgumentException("The rate limit is a number of queries a second, or 0 for none");
        }
        if (queryCode != 0 && queryCode < 400) {
            throw new IllegalArgumentException("The query code is an error such as 403 or 900000, or 0 for none");
        }
    }

    public Faults with(Fault fault, double share) {
        Map<Fault, Double> changed = new EnumMap<>(Fault.class);
        changed.putAll(shares);
        changed.put(fault, share);
        return new Faults(changed, rateLimit, queryCode, codesInBody, singleToken);
    }

    public Faults withRateLimit(int perSecond) {
        return new Faults(shares, perSecond, queryCode, codesInBody, singleToken);
    }

    public Faults withQueryCode(int code) {
        return new Faults(shares, rateLimit, code, codesInBody, singleToken);
    }

    public Faults withCodesInBody(boolean inBody) {
        return new Faults(shares, rateLimit, queryCode, inBody, singleToken);
    }

    public Faults withSingleToken(boolean single) {
        return new Faults(shares, rateLimit, queryCode, codesInBody, single);
    }

    /** The fault that a number drawn from 0 to 1 stands for, if any. */
    Set<Fault> drawn(double number) {
        double bound = 0;
        for (Fault fault : Fault.values()) {
            bound += shares.getOrDefault(fault, 0.0);
            if (number < bound) {
                return Set.of(fault);
            }
        }
        return Set.of();
    }
}
