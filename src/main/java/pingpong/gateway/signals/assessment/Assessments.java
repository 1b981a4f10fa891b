package pingpong.gateway.signals.assessment;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;

/** The one assessment that the console, the alerts and the metrics show. Its list is empty only when all is well. */
public final class Assessments {
    private static final Duration QUICK = Duration.ofMillis(250);
    private static final Duration GRACE = Duration.ofSeconds(30);

    /** The cluster's conditions, and the survey that they come from. */
    public record Assessed(Survey survey, List<Condition> conditions) {}

    private record Latest(Assessed assessed, long endedAt, Duration cost) {}

    private final TakeSurvey takeSurvey;
    private final List<ConditionSource> sources;
    private final OwnConditions own;
    private final Duration longestAge;
    private final FirstSeen ofCluster;
    private final FirstSeen ofThisNode;
    private final ReentrantLock assessing = new ReentrantLock();
    private volatile @Nullable Latest latest;
    private volatile @Nullable Message failure;

    Assessments(
            TakeSurvey takeSurvey,
            List<ConditionSource> sources,
            OwnConditions own,
            Duration every,
            DatabaseClock clock) {
        this.takeSurvey = takeSurvey;
        this.sources = sources;
        this.own = own;
        this.longestAge = every.plus(GRACE);
        this.ofCluster = new FirstSeen(clock);
        this.ofThisNode = new FirstSeen(clock);
    }

    /** Reads the database. A failure is thrown, and is a condition until the next success. */
    public Assessed assess() {
        assessing.lock();
        try {
            long start = System.nanoTime();
            Survey survey = takeSurvey.now();
            Assessed assessed = new Assessed(
                    survey,
                    ofCluster.date(sources.stream()
                            .flatMap(source -> source.find(survey).stream())
                            .filter(condition -> condition.count() > 0)
                            .toList()));
            long end = System.nanoTime();
            latest = new Latest(assessed, end, Duration.ofNanos(end - start));
            failure = null;
            return assessed;
        } catch (RuntimeException e) {
            failure = ExceptionMessages.cause(e);
            throw e;
        } finally {
            assessing.unlock();
        }
    }

    /** So that a person sees at once what their action did. Once it is slow, watching an incident must not add to it. */
    public void refreshIfQuick() {
        Latest last = latest;
        if (last == null || last.cost.compareTo(QUICK) < 0) {
            try {
                assess();
            } catch (RuntimeException e) {
                // It is a condition now.
            }
        }
    }

    /** The gravest first. It never waits, and never reads the database. */
    public List<Condition> conditions() {
        Latest last = latest;
        Map<List<Object>, Condition> all = new HashMap<>();
        Stream.concat(
                        last == null ? Stream.empty() : last.assessed.conditions.stream(),
                        ofThisNode.date(own.find(unassessed(last))).stream())
                .forEach(condition -> all.putIfAbsent(List.of(condition.name(), condition.subject()), condition));
        return all.values().stream()
                .sorted(Comparator.comparing(Condition::severity)
                        .thenComparing(Condition::name)
                        .thenComparing(Condition::subject))
                .toList();
    }

    /** For a caller that could not read the database itself, and so must not say that all is well. */
    public List<Condition> conditionsDespite(Message cause, Instant now) {
        List<Condition> known = conditions();
        return known.stream()
                        .anyMatch(each ->
                                each.name() == ConditionName.DATABASE || each.name() == ConditionName.ASSESSMENT)
                ? known
                : Stream.concat(Stream.of(OwnConditions.unassessed(cause).begunAt(now)), known.stream())
                        .toList();
    }

    public boolean isDatabaseUp() {
        return own.isDatabaseUp();
    }

    private Optional<Message> unassessed(@Nullable Latest last) {
        Message cause = failure;
        if (cause != null || last == null) {
            return Optional.of(requireNonNullElse(cause, AssessmentMessages.FIRST_ASSESSMENT_RUNNING.with()));
        }
        return System.nanoTime() - last.endedAt > longestAge.toNanos()
                ? Optional.of(AssessmentMessages.NO_RECENT_ASSESSMENT.with(longestAge.toSeconds()))
                : Optional.empty();
    }
}
