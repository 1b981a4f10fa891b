package pingpong.gateway.database;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import org.springframework.beans.factory.config.BeanPostProcessor;

/** Defaults for the pool that users' routes see. They are PostgreSQL's: another driver counts in milliseconds. */
public final class RoutesPoolDefaults implements BeanPostProcessor {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final boolean sharedWithGateway;

    public RoutesPoolDefaults(boolean sharedWithGateway) {
        this.sharedWithGateway = sharedWithGateway;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (name.equals("dataSource")
                && bean instanceof HikariDataSource pool
                && DatabaseUrl.isPostgres(requireNonNullElse(pool.getJdbcUrl(), ""))) {
            pool.getDataSourceProperties().putIfAbsent("ApplicationName", PoolOptions.APPLICATION + "routes");
            pool.getDataSourceProperties().putIfAbsent("socketTimeout", String.valueOf(PATIENCE.toSeconds()));
            // A database that only routes use may be a standby on purpose.
            if (sharedWithGateway) {
                PoolOptions.followThePrimary(pool);
            }
        }
        return bean;
    }
}
