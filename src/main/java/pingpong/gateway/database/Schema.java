package pingpong.gateway.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.persistence.EntityManagerFactory;
import java.time.Duration;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;

/** The schema "gateway": its migrations, and the entities that JPA maps to it. */
final class Schema {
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
        factory.afterPropertiesSet();
        return requireNonNull(factory.getObject());
    }

    static void migrate(Connections connections) {
        try (HikariDataSource source = connections.pool("migration", 3)) {
            source.setInitializationFailTimeout(Duration.ofSeconds(20).toMillis());
            Flyway.configure()
                    .dataSource(source)
                    .schemas("gateway")
                    .locations("classpath:pingpong/gateway/migration")
                    .load()
                    .migrate();
        }
    }
}
