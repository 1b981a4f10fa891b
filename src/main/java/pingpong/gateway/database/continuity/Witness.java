package pingpong.gateway.database.continuity;

import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.continuity.Restoration.Sign;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.worker.Worker;

/**
 * Checks each second that the database still has what this node saw committed, and vouches for it if so. Nothing depends
 * on the check being early: {@link Restorations#MAY_WORK} is false on any server that this node has not checked yet.
 */
public final class Witness implements AutoCloseable {
    /** A check locks a row that all nodes need, so a node that freezes in one must lose it soon. */
    public static final String SESSION = "SET idle_in_transaction_session_timeout = '5s'; SET enable_seqscan = off";

    public static final Duration PATIENCE = Duration.ofSeconds(8);

    private static final Logger log = LoggerFactory.getLogger(Witness.class);

    private enum Phase {
        STARTING,
        RUNNING,
        STOPPING
    }

    private final Pool pool;
    private final CommitMarks marks;
    private final ContinuityTables tables;
    private final Restorations restorations;
    private final Worker worker;

    /** Removed only by the next check: were the reply to a removal lost, this node would go on expecting them. */
    private Set<UUID> superseded = Set.of();

    /** Makes the first check before it returns. The pool is its own, and it closes it. */
    public Witness(Pool pool, CommitMarks marks) {
        this.pool = pool;
        this.marks = marks;
        this.tables = new ContinuityTables(pool.sql());
        this.restorations = new Restorations(pool);
        try {
            check(Phase.STARTING);
        } catch (DataAccessException | TransactionException e) {
            pool.close();
            throw new InvalidSettings(
                    "The gateway cannot check whether its database has gone back (" + Text.cause(e) + ").");
        }
        this.worker = Worker.every(Duration.ofSeconds(1), "witness", () -> check(Phase.RUNNING));
    }

    /** Its own commit leaves the mark that stands for those it has looked for. */
    private synchronized void check(Phase phase) {
        superseded = pool.inTransaction(() -> {
            ContinuityTables.Changes changes = tables.lock();
            Set<UUID> expected = marks.expectedOn(changes.server());
            if (changes.moved() || changes.restarted()) {
                tables.noteChange();
            }
            if (changes.moved()) {
                tables.awaitLiveNodes();
            }
            lookForLoss(changes, expected, phase);
            tables.vouch(phase != Phase.STOPPING);
            if (changes.moved() || changes.awaiting()) {
                tables.endWait().ifPresent(completeUntil -> stopWork(Sign.SILENT, completeUntil));
            }
            if (phase == Phase.STARTING) {
                tables.forgetGoneNodes();
            }
            tables.remove(superseded);
            return expected;
        });
        marks.forget(superseded);
    }

    private void lookForLoss(ContinuityTables.Changes changes, Set<UUID> expected, Phase phase) {
        String restoreMark = changes.newRestoreMark();
        if (restoreMark != null) {
            stopWork(Sign.BACKUP, RestoreMark.backupMadeAt(restoreMark));
        } else if (changes.moved() && phase == Phase.STARTING) {
            stopWork(Sign.UNVOUCHED, tables.completeUntil());
        } else if (!tables.hasAll(expected)) {
            stopWork(Sign.LOST, tables.completeUntil());
        }
    }

    private void stopWork(Sign sign, Instant incompleteFrom) {
        restorations.begin(sign, incompleteFrom);
        AfterCommit.run(() -> log.error(
                "The database may lack what happened from {} on ({}). Nothing is checked, queried or delivered until"
                        + " an operator resumes; see RESTORED in docs/runbook.md",
                incompleteFrom,
                sign));
    }

    /** After this last check, a failover does not wait for this node. */
    @Override
    public void close() {
        try (pool) {
            worker.close();
            check(Phase.STOPPING);
        } catch (DataAccessException | TransactionException e) {
            log.warn("This node stops without having told the database: {}", Text.cause(e));
        }
    }
}
