package pingpong.gateway.dispatch.holds;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import pingpong.gateway.dispatch.rules.Dispute;

/** How orders stand, for showing. It locks nothing. */
public interface OrderVersions {
    /**
     * @param version of the registration, the results, the disputed values and the holds
     * @param disputes each disputed value once, up to {@link #MOST_DISPUTES}
     */
    record Version(String version, List<Dispute> disputes) {}

    int MOST_DISPUTES = 20;

    Map<Long, Version> of(Collection<Long> orderIds);
}
