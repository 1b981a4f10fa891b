package pingpong.gateway.campaign;

import static java.util.Collections.nCopies;
import static pingpong.gateway.campaign.Mishap.CRASH_POSTGRESQL;
import static pingpong.gateway.campaign.Mishap.CUT_ALL_CONNECTIONS;
import static pingpong.gateway.campaign.Mishap.FAIL_HANDLERS;
import static pingpong.gateway.campaign.Mishap.FREEZE_A_NODE;
import static pingpong.gateway.campaign.Mishap.HANG_HANDLERS;
import static pingpong.gateway.campaign.Mishap.KILL_A_NODE;
import static pingpong.gateway.campaign.Mishap.RESTART_NODES_IN_TURN;
import static pingpong.gateway.campaign.Mishap.STALL_A_NODES_CONNECTIONS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What a campaign does. All of it follows from the seed; how the processes interleave does not.
 *
 * @param name begins each order number, so that several campaigns can share a database
 * @param notifications the load goes on until this many are acknowledged and the steps are over
 * @param pushes how often the sandbox is told to push each result, with all that its faults add
 */
record Plan(String name, long seed, int notifications, int ordersASecond, int pushes, List<Step> steps) {
    /** @param after how many more notifications must be acknowledged first, so that it strikes under load */
    record Step(Mishap mishap, int node, Duration length, int after) {}

    /** Every fault once, at its shortest. The freeze comes last, so that the leases which others leave run out in it. */
    static Plan brief(long seed) {
        List<Step> steps = new ArrayList<>(steps(List.of(Mishap.values()), seed, 0, 60, 300));
        steps.sort(Comparator.comparing(step -> step.mishap == FREEZE_A_NODE));
        return new Plan("short", seed, 2000, 25, 1, steps);
    }

    static Plan full(long seed) {
        List<Mishap> mishaps = Stream.of(
                        nCopies(3, KILL_A_NODE),
                        nCopies(3, FREEZE_A_NODE),
                        nCopies(1, RESTART_NODES_IN_TURN),
                        nCopies(6, CRASH_POSTGRESQL),
                        nCopies(4, CUT_ALL_CONNECTIONS),
                        nCopies(3, STALL_A_NODES_CONNECTIONS),
                        nCopies(5, FAIL_HANDLERS),
                        nCopies(5, HANG_HANDLERS))
                .flatMap(List::stream)
                .toList();
        return new Plan("full", seed, 100_000, 85, 3, steps(mishaps, seed, 1, 2500, 4000));
    }

    /** A few seconds of load, with these faults only. */
    static Plan trial(String name, long seed, Mishap... mishaps) {
        return new Plan(name, seed, 200, 100, 1, steps(List.of(mishaps), seed, 0, 60, 0));
    }

    private static List<Step> steps(
            List<Mishap> mishaps, long seed, double stretch, int mostBetween, int betweenThoseBeside) {
        Random random = new Random(seed);
        List<Mishap> shuffled = new ArrayList<>(mishaps);
        Collections.shuffle(shuffled, random);
        return shuffled.stream()
                .map(mishap -> new Step(
                        mishap,
                        random.nextInt(2),
                        mishap.length(stretch * random.nextDouble()),
                        mishap.runsBeside() ? betweenThoseBeside : 20 + random.nextInt(mostBetween)))
                .toList();
    }
}
