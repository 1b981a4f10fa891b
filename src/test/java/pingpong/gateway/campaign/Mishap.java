package pingpong.gateway.campaign;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import pingpong.gateway.campaign.Destination.Mood;
import pingpong.gateway.testing.Relay;

/** The faults that a campaign causes, each with the least and the most seconds that it lasts. */
enum Mishap {
    KILL_A_NODE(Lane.NODES, 0, 3),
    /** Longer than a delivery's lease of 20 s, and at times than the 30 s that a transaction may stand idle. */
    FREEZE_A_NODE(Lane.NODES, 22, 35),
    /** Longer than the 8 s that a notification waits for its commit, and at times than a lease. */
    STALL_A_NODES_CONNECTIONS(Lane.NODES, 9, 25),
    EDIT_THE_CATALOGUE(Lane.NODES, 0, 0),
    /** In this lane, since a frozen node may make the calls that it had begun at any later time. */
    LOSE_COMMITS(Lane.NODES, 2, 4),
    CRASH_POSTGRESQL(Lane.DATABASE, 0, 0),
    FAIL_OVER(Lane.DATABASE, 1, 3),
    FILL_THE_DISK(Lane.DATABASE, 2, 6),
    CUT_ALL_CONNECTIONS(Lane.DATABASE, 1, 4),
    SET_THE_DATABASES_CLOCK_BACK(Lane.DATABASE, 3, 6),
    FAIL_HANDLERS(Lane.DESTINATION, 2, 6),
    /** Longer than an attempt's deadline. */
    HANG_HANDLERS(Lane.DESTINATION, 4, 8),
    SKEW_CLOCKS(Lane.CLOCKS, 5, 15);

    /** The faults of one lane follow one another. The lanes run at the same time, so that their faults coincide. */
    enum Lane {
        NODES,
        DATABASE,
        DESTINATION,
        CLOCKS
    }

    /** Longer than an order may wait before it is overdue. */
    private static final Duration SKEW = Duration.ofDays(8);

    /** Longer than any lease. Work that is dated ahead of the clock waits, so the clock ends with its jump forward. */
    private static final Duration DATABASES_SKEW = Duration.ofMinutes(5);

    final Lane lane;

    private final int least;
    private final int most;

    Mishap(Lane lane, int least, int most) {
        this.lane = lane;
        this.least = least;
        this.most = most;
    }

    boolean strikesTheDatabase() {
        return lane == Lane.DATABASE || this == LOSE_COMMITS;
    }

    /** @param stretch from 0 to 1 */
    Duration length(double stretch) {
        return Duration.ofMillis(Math.round(1000 * (least + stretch * (most - least))));
    }

    /** Returns once it is over. One that the overview must show goes on after its length until it has been seen there. */
    void inflict(Rig rig, Node node, Duration length) throws IOException, InterruptedException, SQLException {
        long millis = length.toMillis();
        switch (this) {
            case KILL_A_NODE -> {
                node.kill();
                Thread.sleep(millis);
                rig.start(node);
            }
            case FREEZE_A_NODE -> {
                node.freeze();
                Thread.sleep(millis);
                rig.overviews.expect(this, rig.nodes, "NODE_SILENT " + node.pid() + "@");
                node.wake();
            }
            case EDIT_THE_CATALOGUE -> {
                rig.overviews.expect(this, rig.nodes, "HELD UNKNOWN_EVENT");
                for (Node each : rig.nodes) {
                    each.editCatalogue();
                    each.stop();
                    rig.start(each);
                }
            }
            case LOSE_COMMITS -> new LoseCommits(rig, rig.ledger()).inflict(length);
            case SET_THE_DATABASES_CLOCK_BACK -> {
                rig.postgres.setClockBehind(DATABASES_SKEW);
                Thread.sleep(millis);
                rig.postgres.setClockBehind(Duration.ZERO);
            }
            case CRASH_POSTGRESQL -> rig.postgres.crash();
            case FAIL_OVER -> {
                rig.postgres.losePrimary();
                Thread.sleep(millis);
                rig.overviews.expect(this, rig.nodes, "DATABASE");
                rig.postgres.promoteStandby();
            }
            case FILL_THE_DISK -> {
                rig.disk.nearlyFill();
                Thread.sleep(millis / 2);
                rig.disk.fill();
                Thread.sleep(millis / 2);
                rig.overviews.expect(this, rig.nodes, "DATABASE");
                rig.disk.free();
            }
            case CUT_ALL_CONNECTIONS -> {
                rig.nodes.forEach(each -> each.lines.forEach(Relay::cut));
                Thread.sleep(millis);
                rig.overviews.expect(this, rig.nodes, "DATABASE");
                rig.nodes.forEach(each -> each.lines.forEach(Relay::endCut));
            }
            case STALL_A_NODES_CONNECTIONS -> {
                node.lines.forEach(Relay::stall);
                Thread.sleep(millis);
                rig.overviews.expect(this, List.of(node), "DATABASE");
                node.lines.forEach(Relay::endStall);
            }
            case FAIL_HANDLERS, HANG_HANDLERS -> {
                rig.destination.set(this == FAIL_HANDLERS ? Mood.FAILING : Mood.HANGING);
                Thread.sleep(millis);
                rig.overviews.expect(this, rig.nodes, "HANDLER_FAILING webhook");
                rig.destination.set(Mood.WORKING);
            }
            case SKEW_CLOCKS -> {
                for (Node each : rig.nodes) {
                    each.clock.set(each.equals(node) ? SKEW : SKEW.negated());
                }
                Thread.sleep(millis);
                for (Node each : rig.nodes) {
                    each.clock.set(Duration.ZERO);
                }
            }
        }
    }
}
