package pingpong.gateway.campaign;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static pingpong.gateway.campaign.Mishap.CRASH_POSTGRESQL;
import static pingpong.gateway.campaign.Mishap.CUT_ALL_CONNECTIONS;
import static pingpong.gateway.campaign.Mishap.EDIT_THE_CATALOGUE;
import static pingpong.gateway.campaign.Mishap.FAIL_HANDLERS;
import static pingpong.gateway.campaign.Mishap.FAIL_OVER;
import static pingpong.gateway.campaign.Mishap.FILL_THE_DISK;
import static pingpong.gateway.campaign.Mishap.FREEZE_A_NODE;
import static pingpong.gateway.campaign.Mishap.HANG_HANDLERS;
import static pingpong.gateway.campaign.Mishap.KILL_A_NODE;
import static pingpong.gateway.campaign.Mishap.LOSE_COMMITS;
import static pingpong.gateway.campaign.Mishap.SET_THE_DATABASES_CLOCK_BACK;
import static pingpong.gateway.campaign.Mishap.SKEW_CLOCKS;
import static pingpong.gateway.campaign.Mishap.STALL_A_NODES_CONNECTIONS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a campaign does. All of it follows from the seed; how the processes interleave does not.
 *
 * @param name begins each order number, so that several campaigns can share a database
 * @param notifications the load goes on until this many are acknowledged and the steps are over
 * @param attended whether an operator takes part. Without one there are no stories that need a person
 * @param lanes the steps of each lane, in their order
 */
record Plan(String name, long seed, int notifications, int ordersASecond, boolean attended, List<List<Step>> lanes) {
    /** @param due how many notifications must be acknowledged first, so that the faults are spread over the load */
    record Step(Mishap mishap, int node, Duration length, int due) {}

    /** Every fault that CI has time for, once and at its shortest. The freeze comes last, so that the leases which others leave run out in it. */
    static Plan brief(long seed) {
        Random random = new Random(seed);
        List<Mishap> mishaps = shuffled(List.of(Mishap.values()), random);
        mishaps.remove(LOSE_COMMITS);
        mishaps.sort(Comparator.comparing(mishap -> mishap == FREEZE_A_NODE));
        return new Plan("short", seed, 2000, 25, true, lanes(mishaps, random, 0, 600));
    }

    static Plan full(long seed) {
        Random random = new Random(seed);
        List<Mishap> mishaps = shuffled(
                Stream.of(
                                nCopies(1, EDIT_THE_CATALOGUE),
                                nCopies(2, LOSE_COMMITS),
                                nCopies(2, KILL_A_NODE),
                                nCopies(2, FREEZE_A_NODE),
                                nCopies(6, CRASH_POSTGRESQL),
                                nCopies(2, FAIL_OVER),
                                nCopies(3, FILL_THE_DISK),
                                nCopies(3, SET_THE_DATABASES_CLOCK_BACK),
                                nCopies(3, CUT_ALL_CONNECTIONS),
                                nCopies(2, STALL_A_NODES_CONNECTIONS),
                                nCopies(14, FAIL_HANDLERS),
                                nCopies(10, HANG_HANDLERS),
                                nCopies(10, SKEW_CLOCKS))
                        .flatMap(List::stream)
                        .toList(),
                random);
        return new Plan("full", seed, 200_000, 40, true, lanes(mishaps, random, 1, 100_000));
    }

    /** A few seconds of load, with these faults only. */
    static Plan trial(String name, long seed, Mishap... mishaps) {
        return new Plan(name, seed, 200, 100, false, lanes(List.of(mishaps), new Random(seed), 0, 80));
    }

    List<Mishap> mishaps() {
        return lanes.stream().flatMap(List::stream).map(Step::mishap).toList();
    }

    private static List<Mishap> shuffled(List<Mishap> mishaps, Random random) {
        List<Mishap> shuffled = new ArrayList<>(mishaps);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** @param spread the number of notifications over which each lane's steps fall due */
    private static List<List<Step>> lanes(List<Mishap> mishaps, Random random, double stretch, int spread) {
        Collection<List<Mishap>> byLane = mishaps.stream()
                .collect(groupingBy(mishap -> mishap.lane, TreeMap::new, toList()))
                .values();
        List<List<Step>> lanes = new ArrayList<>();
        for (List<Mishap> lane : byLane) {
            List<Step> steps = new ArrayList<>();
            for (Mishap mishap : lane) {
                int due = (int) (spread * (steps.size() + random.nextDouble()) / lane.size());
                steps.add(new Step(mishap, random.nextInt(2), mishap.length(stretch * random.nextDouble()), due));
            }
            lanes.add(steps);
        }
        return lanes;
    }
}
