package pingpong.gateway.database;

import jakarta.persistence.EntityManagerFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.continuity.CommitMarks;
import pingpong.gateway.database.continuity.Witness;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * The gateway's own connections, migrated and ready. None is a bean of type {@link DataSource}, so the application's
 * data source stays the only one that Spring and Camel see. Statements name their tables as {@code gateway.table}.
 */
public final class Database implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Database.class);

    /** A queue goes from empty to huge between two ANALYZEs, and a plan made for the empty one would scan it all. */
    private static final String BY_INDEX = """
            SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
            """;

    /** Which index suits a list depends on the value asked for: one client has three orders, another a million. */
    private static final String BY_VALUE = "SET plan_cache_mode = force_custom_plan";

    /** A node that freezes halfway through a statement is not idle. PostgreSQL knows this limit from version 17. */
    private static final String TRANSACTION_LIMIT =
            "SELECT set_config(name, '45s', false) FROM pg_settings WHERE name = 'transaction_timeout';";

    /** Tells the database which node asks whether it may work. */
    private final String ofThisNode = "SET pingpong.node = '" + UUID.randomUUID() + "';";

    private final DataSource application;
    private final DatabaseSettings settings;
    private final ConnectionPools connections;
    private final CommitMarks marks = new CommitMarks();
    private final Witness witness;
    private final Pool answers;
    private final EntityManagerFactory entities;
    private final Pool work;
    private final Pool reports;
    private final DatabaseClock clock;

    public Database(DataSource application, DatabaseSettings settings, MonotonicClock monotonic) {
        this.application = application;
        this.settings = settings;
        connections = new ConnectionPools(application, settings);
        // A server that is started together with the gateway needs some time.
        Schema.migrate(connections, Duration.ofSeconds(20));
        witness = new Witness(open("witness", 1, Witness.PATIENCE, Witness.SESSION), marks);
        answers = open("answers", 2, Duration.ofSeconds(6), "");
        work = open("work", 10, Duration.ofSeconds(40), BY_INDEX + TRANSACTION_LIMIT);
        entities = Entities.on(work.dataSource());
        reports = open("reports", 4, Duration.ofMinutes(2), BY_VALUE);
        clock = new DatabaseClock(() -> Sql.now(reports.sql()), monotonic);
        if (!answers.sql().sql("SHOW fsync").query(String.class).single().equals("on")) {
            log.warn("The database runs with fsync off, so a power cut can lose what was acknowledged. Turn it on");
        }
    }

    /** For storing what PingPong waits to have acknowledged, and nothing else. */
    public Pool answers() {
        return answers;
    }

    /** For short statements that follow an index: judging, queues, registrations, operators' actions. */
    public Pool work() {
        return work;
    }

    /** JPA, within the transactions of {@link #work()}. A change to an entity is written when it is flushed. */
    public EntityManagerFactory entities() {
        return entities;
    }

    /** For lists, counts, exports and housekeeping, which may be slow. */
    public Pool reports() {
        return reports;
    }

    public DatabaseClock clock() {
        return clock;
    }

    /** For a statement that commits by itself, and that someone is told of. A pool's transactions need no help. */
    public CommitMarks marks() {
        return marks;
    }

    /** The data source that users' routes see, if it reaches the gateway's database. */
    public Optional<DataSource> sharedWithRoutes() {
        return settings.url() == null ? Optional.of(application) : Optional.empty();
    }

    /** A further pool, which the caller closes. A statement that gets no reply within {@code patience} fails. */
    public Pool open(String name, int size, Duration patience, String setUp) {
        return new Pool(connections.pool(name, size, patience, ofThisNode + setUp), marks);
    }

    @Override
    public void close() {
        entities.close();
        answers.close();
        work.close();
        reports.close();
        witness.close();
    }
}
