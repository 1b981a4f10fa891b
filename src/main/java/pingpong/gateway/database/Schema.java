package pingpong.gateway.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import jakarta.persistence.EntityManagerFactory;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import pingpong.gateway.database.internal.DatabaseUrl;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.text.Text;

/** The schema "gateway": its migrations, and the entities that JPA maps to it. */
final class Schema {
    private static final Logger log = LoggerFactory.getLogger(Schema.class);

    private Schema() {}

    static EntityManagerFactory entities(DataSource source) {
        LocalContainerEntityManagerFactoryBean factory = new LocalContainerEntityManagerFactoryBean();
        factory.setPersistenceUnitName("gateway");
        factory.setDataSource(source);
        factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        factory.setPackagesToScan("pingpong.gateway.order", "pingpong.gateway.audit");
        factory.setJpaPropertyMap(Map.of(
                "hibernate.default_schema", "gateway",
                "hibernate.hbm2ddl.auto", "none",
                "hibernate.physical_naming_strategy", new PhysicalNamingStrategySnakeCaseImpl()));
        // Hibernate is slow to load. The first transaction waits for it, but no answer to PingPong does.
        SimpleAsyncTaskExecutor background = new SimpleAsyncTaskExecutor("gateway-jpa-start-");
        background.setDaemon(true);
        factory.setBootstrapExecutor(background);
        factory.afterPropertiesSet();
        return requireNonNull(factory.getObject());
    }

    /** Tries to connect for as long as {@code patience}. */
    static void migrate(ConnectionPools connections, Duration patience) {
        try (HikariDataSource source = connections.pool("migration", 3)) {
            String place = DatabaseUrl.place(source.getJdbcUrl());
            source.setInitializationFailTimeout(patience.toMillis());
            awaitServer(source, place);
            try {
                Flyway.configure()
                        .dataSource(source)
                        .schemas("gateway")
                        .locations("classpath:pingpong/gateway/migration")
                        .load()
                        .migrate();
            } catch (FlywayException e) {
                throw failure("The gateway cannot set up its schema in PostgreSQL at " + place, e);
            }
        }
    }

    private static void awaitServer(HikariDataSource source, String place) {

        try {
            source.getConnection().close();
        } catch (SQLException | PoolInitializationException e) {
            throw failure("The gateway cannot connect to PostgreSQL at " + place, e);
        }
    }

    private static InvalidSettings failure(String what, Exception failure) {
        log.debug(what, failure);
        return new InvalidSettings(what + " (" + Text.cause(failure) + ").");
    }
}
