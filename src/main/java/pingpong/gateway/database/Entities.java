package pingpong.gateway.database;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManagerFactory;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;

/** JPA on the connection of a pool's transaction. */
final class Entities {
    private Entities() {}

    static EntityManagerFactory on(DataSource source) {
        LocalContainerEntityManagerFactoryBean bean = new LocalContainerEntityManagerFactoryBean();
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
                // Or Hibernate would log the database's URL, which may have a password.
                "hibernate.boot.allow_jdbc_metadata_access", false,
                "jakarta.persistence.database-product-name", "PostgreSQL"));
        bean.afterPropertiesSet();
        return requireNonNull(bean.getObject());
    }
}
