package pingpong.gateway.console.access;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.session.MapSession;
import org.springframework.session.Session;
import org.springframework.session.SessionRepository;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * Sessions in the database, so that every node knows them. The console is needed most when the database is away, so
 * this node then goes on with its copies of the sessions in use, and keeps new ones to itself.
 */
final class SessionStore implements SessionRepository<Session> {
    private static final Logger log = LoggerFactory.getLogger(SessionStore.class);
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");
    private static final int MOST_COPIES = 10_000;

    /** An open tab calls at least once a minute. An older copy may be of a session that another node has ended. */
    private static final Duration COPY_LASTS = Duration.ofMinutes(2);

    /** Else every request would wait for the database in turn. */
    private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(10);

    private record Copy(MapSession session, boolean isStored, Instant usedAt) {
        boolean isExpired(Instant now) {
            Duration idle = session.getMaxInactiveInterval();
            return !idle.isNegative() && now.isAfter(usedAt.plus(idle));
        }
    }

    private final SessionRepository<Session> database;
    private final Runnable deleteExpired;
    private final DatabaseClock databaseClock;
    private final MonotonicClock clock;
    private final Map<String, Copy> copies = bounded();

    /** A request that is still running must not bring one of these back. */
    private final Set<String> ended = Collections.newSetFromMap(bounded());

    private final Queue<String> toDelete = new ConcurrentLinkedQueue<>();
    private volatile Instant restUntil = Instant.MIN;

    SessionStore(
            SessionRepository<Session> database,
            Runnable deleteExpired,
            DatabaseClock databaseClock,
            MonotonicClock clock) {
        this.database = database;
        this.deleteExpired = deleteExpired;
        this.databaseClock = databaseClock;
        this.clock = clock;
    }

    @Override
    public Session createSession() {
        inDatabase(deleteExpired);
        return database.createSession();
    }

    @Override
    public @Nullable Session findById(String id) {
        if (!ID.matcher(id).matches() || ended.contains(id)) {
            return null;
        }
        Copy copy = copies.get(id);
        if (copy == null || copy.isStored()) {
            AtomicReference<@Nullable Session> found = new AtomicReference<>();
            if (inDatabase(() -> found.set(database.findById(id)))) {
                Session session = found.get();
                copies.compute(id, (same, old) -> session == null ? null : copyOf(session, true));
                return session;
            }
            if (copy == null || clock.instant().isAfter(copy.usedAt().plus(COPY_LASTS))) {
                return null;
            }
        }
        return copy.isExpired(clock.instant()) ? null : new MapSession(copy.session());
    }

    @Override
    public void save(Session session) {
        if (ended.contains(session.getId())) {
            return;
        }
        session.setLastAccessedTime(databaseClock.instant());
        Copy before = copies.get(session.getId());
        boolean saved = !(session instanceof MapSession) && inDatabase(() -> database.save(session));
        copies.put(session.getId(), copyOf(session, saved || (before != null && before.isStored())));
    }

    @Override
    public void deleteById(String id) {
        ended.add(id);
        Copy copy = copies.remove(id);
        if (copy != null && copy.isStored()) {
            toDelete.add(id);
            inDatabase(() -> {});
        }
    }

    /** First deletes the sessions that have ended here. False if the database could not be used. */
    private boolean inDatabase(Runnable work) {
        if (clock.instant().isBefore(restUntil)) {
            return false;
        }
        try {
            for (String id = toDelete.peek(); id != null; id = toDelete.peek()) {
                database.deleteById(id);
                toDelete.remove(id);
            }
            work.run();
        } catch (DataIntegrityViolationException e) {
            log.debug("The session was ended by another request", e);
        } catch (RuntimeException e) {
            restUntil = clock.instant().plus(REST_AFTER_FAILURE);
            log.warn("The console goes on with this node's copies of its sessions: {}", Text.cause(e));
            return false;
        }
        return true;
    }

    private Copy copyOf(Session session, boolean isStored) {
        return new Copy(new MapSession(session), isStored, clock.instant());
    }

    private static <V> Map<String, V> bounded() {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            private static final long serialVersionUID = 1;

            @Override
            protected boolean removeEldestEntry(Map.Entry<String, V> eldest) {
                return size() > MOST_COPIES;
            }
        });
    }
}
