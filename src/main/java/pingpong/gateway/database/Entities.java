package pingpong.gateway.database;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManagerFactory;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.task.support.TaskExecutorAdapter;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;

/**
 * JPA on the connection of a pool's transaction. Hibernate takes seconds to load, and nothing needs it between a push and
 * its handler. So it loads once the gateway has started, or at its first use if that is earlier.
 */
final class Entities implements AutoCloseable {
    private final AtomicReference<@Nullable Runnable> loading = new AtomicReference<>();
    private final EntityManagerFactory factory;

    @SuppressWarnings("serial") // It is never serialised.
    private final class FactoryBean extends LocalContainerEntityManagerFactoryBean {
        @Override
        public EntityManagerFactory getNativeEntityManagerFactory() {
            loadInBackground();
            return super.getNativeEntityManagerFactory();
        }
    }

    Entities(DataSource source) {
        FactoryBean bean = new FactoryBean();
        bean.setPersistenceUnitName("gateway");
        bean.setDataSource(new TransactionAwareDataSourceProxy(source));
        bean.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
        bean.setPackagesToScan("pingpong.gateway.order", "pingpong.gateway.audit");
        bean.setJpaPropertyMap(Map.of(
                "hibernate.default_schema", "gateway",
                "hibernate.hbm2ddl.auto", "none",
                "hibernate.physical_naming_strategy",
                        "org.hibernate.boot.model.naming.PhysicalNamingStrategySnakeCaseImpl",
                // The transaction is Spring's, and Hibernate does not know of it.
                "hibernate.allow_update_outside_transaction", true,
                // Loading is tried only once, so it must not depend on a database that may be away or busy.
                "hibernate.boot.allow_jdbc_metadata_access", false,
                "jakarta.persistence.database-product-name", "PostgreSQL"));
        bean.setBootstrapExecutor(new TaskExecutorAdapter(loading::set));
        bean.afterPropertiesSet();
        factory = requireNonNull(bean.getObject());
    }

    EntityManagerFactory factory() {
        return factory;
    }

    void loadInBackground() {
        Runnable load = loading.getAndSet(null);
        if (load != null) {
            Thread thread = new Thread(load, "gateway-jpa-start");
            thread.setContextClassLoader(Entities.class.getClassLoader());
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void close() {
        if (loading.get() == null) {
            factory.close();
        }
    }
}
