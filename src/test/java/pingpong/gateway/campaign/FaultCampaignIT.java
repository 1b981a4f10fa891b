package pingpong.gateway.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.sandbox.Ledger.Count;

/**
 * See docs/maintainers/fault-campaign.md. The tests share their nodes, and a sabotage is not undone, so their order
 * matters.
 */
@Tag("campaign")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultCampaignIT {
    private static final long SEED = Long.getLong("campaign.seed", 1);
    private static final boolean FULL = Boolean.getBoolean("campaign.full");

    @TempDir
    static Path folder;

    private static Rig rig;

    @BeforeAll
    static void startBothNodesAtOnceOnAnEmptyDatabase() throws IOException {
        LoggingSystem.get(Rig.class.getClassLoader()).setLogLevel("org.springframework.jdbc", LogLevel.INFO);
        rig = new Rig(folder, FULL ? 50 : 0);
        rig.startBothNodes();
    }

    @AfterAll
    static void stop() {
        if (rig != null) {
            rig.close();
        }
    }

    @Test
    @Order(1)
    void everyTrueResultReachesItsHandlersAndNoFalseOneDoes() throws Exception {
        Audit audit = Campaign.run(rig, FULL ? Plan.full(SEED) : Plan.brief(SEED));

        assertThat(audit.breaches().keySet())
                .as("broken conditions; the figures name a case of each")
                .isEmpty();
        assertThat(rig.sandbox.ledger().count(Count.FORGERIES_ACKNOWLEDGED)).isZero();

        // A campaign whose faults did not bite would prove nothing.
        assertThat(audit.ledger.statuses()).containsOnlyKeys(200, 400, 503);
        assertThat(audit.ledger.calls.stream().anyMatch(call -> !call.accepted()))
                .isTrue();
        assertThat(audit.records.held()).isNotEmpty();
        assertThat(Figures.foundByQuery(audit)).isPositive();
        assertThat(Figures.reviewsInTurn(audit)).isPositive();
        assertThat(audit.ledger.disputed).isNotEmpty();
        assertThat(audit.ledger.sightings).isNotEmpty();
        assertThat(Figures.acknowledged(audit).filter(Action::duringAFault)).isNotEmpty();
        assertThat(Figures.forgeries(audit)).isNotEmpty();
        assertThat(Figures.reversals(audit)).isPositive();
        assertThat(audit.ledger.totals).isPresent();
        if (FULL) {
            assertThat(Figures.forgeries(audit)).containsAll(EnumSet.complementOf(EnumSet.of(Forgery.NONE)));
            assertThat(audit.lost.digests).isNotEmpty();
            assertThat(audit.ledger.actions.all().map(Action::verb)).contains(Action.Verb.APPROVE_WITHOUT_RIGHT);
            assertThat(Figures.acknowledged(audit).filter(Action::duringAFault).map(Action::verb))
                    .containsAll(EnumSet.complementOf(
                            EnumSet.of(Action.Verb.APPROVE_WITHOUT_RIGHT, Action.Verb.DISMISS_OVERTAKEN)));
            assertThat(audit.ledger.sightings)
                    .extracting(sighting -> sighting.condition().split(" ", -1)[0])
                    .contains("DATABASE", "HANDLER_FAILING", "NODE_SILENT", "HELD", "RESTORED");
        }
    }

    @Test
    @Order(2)
    void anAnswerBeforeTheCommitIsCaught() throws Exception {
        Sabotage.answerBeforeTheCommit(rig.postgres);

        // A crash loses nothing if the server happens to have written its log just before.
        List<String> losses = List.of();
        for (int trial = 1; trial <= 5 && losses.isEmpty(); trial++) {
            Audit audit = Campaign.run(rig, Plan.trial("early" + trial, SEED, Mishap.CRASH_POSTGRESQL));
            losses = audit.breaches().getOrDefault(Condition.NOTHING_LOST, List.of()).stream()
                    .filter(breach -> breach.startsWith("acknowledged"))
                    .toList();
        }

        assertThat(losses).isNotEmpty();
    }

    @Test
    @Order(3)
    void aDroppedUniqueKeyIsCaught() throws Exception {
        Sabotage.dropTheUniqueKey(rig.postgres);

        Audit audit = Campaign.run(rig, Plan.trial("keyless", SEED));

        assertThat(audit.breaches().keySet()).contains(Condition.ONE_EFFECT);
    }
}
