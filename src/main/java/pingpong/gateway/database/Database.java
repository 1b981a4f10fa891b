package pingpong.gateway.database;

import static java.util.Objects.requireNonNull;
import static pingpong.gateway.settings.InvalidSettings.require;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.persistence.EntityManagerFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.DataSourceBuilder;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;

/**
 * The gateway's own connections, migrated and ready. None is a bean of type {@link DataSource}, so the application's
 * data source stays the only one that Spring and Camel see. Statements name their tables as {@code gateway.table}.
 */
public final class Database implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Database.class);

    /**
     * A frozen node's locks end with its idle transaction. An acknowledgement must survive a crash, whatever the
     * server's default; a stricter default, for a standby, is kept.
     */
    private static final String SESSION = """
            SET idle_in_transaction_session_timeout = '30s'; SET jit = off;
            SET tcp_user_timeout = '30s'; SET tcp_keepalives_idle = '20s'; SET tcp_keepalives_interval = '5s';
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
            """;

    /** A queue goes from empty to huge between two ANALYZEs, and a plan made for the empty one would scan it all. */
    private static final String BY_INDEX = """
            SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
            """;

    /** Which index suits a list depends on the value asked for: one client has three orders, another a million. */
    private static final String BY_VALUE = "SET plan_cache_mode = force_custom_plan";

    /** A node that freezes halfway through a statement is not idle. PostgreSQL knows this limit from version 17. */
    private static final String TRANSACTION_LIMIT =
            "SELECT set_config(name, '45s', false) FROM pg_settings WHERE name = 'transaction_timeout';";

    private final DataSource application;
    private final DatabaseSettings settings;
    private final Pool answers;
    private final EntityManagerFactory entities;
    private final Pool work;
    private final Pool reports;

    public Database(DataSource application, DatabaseSettings settings) {
        this.application = application;
        this.settings = settings;
        migrate();
        answers = open("answers", 2, Duration.ofSeconds(6), "");
        HikariDataSource forWork = connect("work", 10, Duration.ofSeconds(40), BY_INDEX + TRANSACTION_LIMIT);
        entities = entities(forWork);
        work = new Pool(forWork, new JpaTransactionManager(entities));
        reports = open("reports", 4, Duration.ofMinutes(2), BY_VALUE);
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

    /** JPA, within the transactions of {@link #work()}. */
    public EntityManagerFactory entities() {
        return entities;
    }

    /** For lists, counts, exports and housekeeping, which may be slow. */
    public Pool reports() {
        return reports;
    }

    /** The data source that users' routes see, if it reaches the gateway's database. */
    public Optional<DataSource> sharedWithRoutes() {
        return settings.url() == null ? Optional.of(application) : Optional.empty();
    }

    /** A further pool, which the caller closes. A statement that gets no reply within {@code patience} fails. */
    public Pool open(String name, int size, Duration patience, String setUp) {
        HikariDataSource source = connect(name, size, patience, setUp);
        return new Pool(source, new JdbcTransactionManager(source));
    }

    private HikariDataSource connect(String name, int size, Duration patience, String setUp) {
        HikariDataSource source = connect(name, size);
        source.setConnectionInitSql(SESSION + setUp);
        source.addDataSourceProperty("socketTimeout", String.valueOf(patience.toSeconds()));
        return source;
    }

    private HikariDataSource connect(String name, int size) {
        HikariDataSource source = (settings.url() == null
                        ? DataSourceBuilder.derivedFrom(application)
                        : DataSourceBuilder.create()
                                .url(settings.url())
                                .username(settings.username())
                                .password(settings.password()))
                .type(HikariDataSource.class)
                .build();
        require(
                source.getJdbcUrl().contains(":postgresql:"),
                "The gateway needs PostgreSQL: point SPRING_DATASOURCE_URL or gateway.database.url at one");
        source.setPoolName("gateway-" + name);
        source.setMaximumPoolSize(size);
        source.setMinimumIdle(1);
        source.setConnectionTimeout(3000);
        source.setValidationTimeout(1000);
        source.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        source.addDataSourceProperty("ApplicationName", "pingpong-gateway " + name);
        source.addDataSourceProperty("loginTimeout", "5");
        // The server's detail quotes the values of a failed row, which are payloads.
        source.addDataSourceProperty("logServerErrorDetail", "false");
        return source;
    }

    private static EntityManagerFactory entities(DataSource source) {
        LocalContainerEntityManagerFactoryBean factory = new LocalContainerEntityManagerFactoryBean();
        factory.setPersistenceUnitName("gateway");
        factory.setDataSource(source);
        factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        factory.setPackagesToScan("pingpong.gateway.order", "pingpong.gateway.audit");
        factory.setJpaPropertyMap(Map.of(
                "hibernate.default_schema", "gateway",
                "hibernate.hbm2ddl.auto", "none",
                "hibernate.physical_naming_strategy", new PhysicalNamingStrategySnakeCaseImpl()));
        factory.afterPropertiesSet();
        return requireNonNull(factory.getObject());
    }

    private void migrate() {
        try (HikariDataSource source = connect("migration", 3)) {
            source.setInitializationFailTimeout(Duration.ofSeconds(20).toMillis());
            Flyway.configure()
                    .dataSource(source)
                    .schemas("gateway")
                    .locations("classpath:pingpong/gateway/migration")
                    .load()
                    .migrate();
        }
    }

    @Override
    public void close() {
        entities.close();
        answers.close();
        work.close();
        reports.close();
    }
}
