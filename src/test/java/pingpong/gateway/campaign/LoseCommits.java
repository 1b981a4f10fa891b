package pingpong.gateway.campaign;

import static pingpong.gateway.campaign.Waits.patiently;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import pingpong.gateway.sandbox.Ledger.Count;

/** A failover to a standby that has fallen behind. The ledger is told of any work that is done before the resumption. */
record LoseCommits(Rig rig, Ledger ledger) {
    /** An attempt or a query that began on the old primary has reached its deadline by then. */
    private static final Duration WITHOUT_A_PRIMARY = Duration.ofSeconds(3);

    private static final int NOTIFICATIONS_TO_WAIT_FOR = 200;

    void inflict(Duration behind) throws IOException, InterruptedException, SQLException {
        // Or the nodes may still be stopped by an earlier failover, and be resumed for that one.
        int earlierCalls = ledger.calls.size();
        patiently().alias("a delivery").until(() -> ledger.calls.size() > earlierCalls);
        Instant cutOff = rig.postgres.cutOffStandby();
        Thread.sleep(behind.toMillis());
        awaitNotifications();
        rig.postgres.losePrimary();
        Thread.sleep(WITHOUT_A_PRIMARY.toMillis());
        ledger.lostPeriods.add(cutOff, Instant.now());

        int calls = ledger.calls.size();
        long queries = queries();
        rig.postgres.promoteStandby();
        long effects = effects();
        rig.overviews.expect(Mishap.LOSE_COMMITS, rig.nodes, "RESTORED");
        awaitNotifications();
        Recovery recovery = new Recovery(new OperatorsDesk(rig.balancer, ledger), ledger);
        recovery.redo();
        ledger.stops.add(new Ledger.Stop(ledger.calls.size() - calls, effects() - effects, queries() - queries));
        recovery.resume();
    }

    private void awaitNotifications() {
        int due = ledger.acknowledged.size() + NOTIFICATIONS_TO_WAIT_FOR;
        patiently().alias(due + " acknowledged notifications").until(() -> ledger.acknowledged.size() >= due);
    }

    private long queries() {
        return rig.sandbox.ledger().count(Count.QUERIES);
    }

    private long effects() {
        return rig.postgres
                .sql()
                .sql("SELECT count(*) FROM effect")
                .query(Long.class)
                .single();
    }
}
