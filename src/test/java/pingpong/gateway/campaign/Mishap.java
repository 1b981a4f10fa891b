package pingpong.gateway.campaign;

import java.io.IOException;
import java.time.Duration;
import pingpong.gateway.campaign.Destination.Mood;

/** The faults that a campaign causes, each with the least and the most seconds that it lasts. */
enum Mishap {
    KILL_A_NODE(0, 3),
    /** Longer than a delivery's lease of 20 s, and at times than the 30 s that a transaction may stand idle. */
    FREEZE_A_NODE(22, 35),
    RESTART_NODES_IN_TURN(0, 0),
    CRASH_POSTGRESQL(0, 0),
    CUT_ALL_CONNECTIONS(1, 5),
    /** Longer than the 8 s that a notification waits for its commit, and at times than a lease. */
    STALL_A_NODES_CONNECTIONS(9, 25),
    FAIL_HANDLERS(2, 6),
    /** Longer than an attempt's deadline. */
    HANG_HANDLERS(4, 8);

    private final int least;
    private final int most;

    Mishap(int least, int most) {
        this.least = least;
        this.most = most;
    }

    /** @param stretch from 0 to 1 */
    Duration length(double stretch) {
        return Duration.ofMillis(Math.round(1000 * (least + stretch * (most - least))));
    }

    /** Whether it belongs to a second series of faults, which runs beside the first so that the two coincide. */
    boolean runsBeside() {
        return this == STALL_A_NODES_CONNECTIONS || this == FAIL_HANDLERS || this == HANG_HANDLERS;
    }

    /** Returns once it is mended. */
    void inflict(Rig rig, Node node, Duration length) throws IOException, InterruptedException {
        switch (this) {
            case KILL_A_NODE -> {
                node.kill();
                Thread.sleep(length.toMillis());
                node.start();
            }
            case FREEZE_A_NODE -> {
                node.freeze();
                Thread.sleep(length.toMillis());
                node.wake();
            }
            case RESTART_NODES_IN_TURN -> {
                for (Node each : rig.nodes) {
                    each.stop();
                    each.start();
                }
            }
            case CRASH_POSTGRESQL -> rig.postgres.crash();
            case CUT_ALL_CONNECTIONS -> {
                rig.nodes.forEach(each -> each.line.cut());
                Thread.sleep(length.toMillis());
                rig.nodes.forEach(each -> each.line.mend());
            }
            case STALL_A_NODES_CONNECTIONS -> node.stall(length);
            case FAIL_HANDLERS, HANG_HANDLERS -> {
                rig.destination.set(this == FAIL_HANDLERS ? Mood.FAILING : Mood.HANGING);
                Thread.sleep(length.toMillis());
                rig.destination.set(Mood.WORKING);
            }
        }
    }
}
