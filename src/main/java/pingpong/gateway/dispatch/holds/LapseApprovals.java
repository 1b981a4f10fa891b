package pingpong.gateway.dispatch.holds;

import java.util.List;

/** Goes round the waiting requests, a bounded number at a time, so that none is counted as waiting once it cannot be approved. */
final class LapseApprovals {
    private static final int AT_A_TIME = 500;

    private final ApprovalRequests requests;
    private final Approvals approvals;
    private long last;

    LapseApprovals(ApprovalRequests requests, Approvals approvals) {
        this.requests = requests;
        this.approvals = approvals;
    }

    void run() {
        List<Long> ids = requests.waitingAfter(last, AT_A_TIME);
        last = ids.size() < AT_A_TIME ? 0 : ids.get(AT_A_TIME - 1);
        if (!ids.isEmpty()) {
            approvals.lapseOutdated(ids);
        }
    }
}
