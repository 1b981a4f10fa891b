package pingpong.gateway.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/** What makes a pool of PostgreSQL connections outlast a failover. */
public final class PoolOptions {
    /** Begins the application_name of each of the gateway's connections. */
    public static final String APPLICATION = "pingpong-gateway ";

    private static final String READ_ONLY = "25006";

    private PoolOptions() {}

    /** Connects only to a server that takes writes, and drops a connection whose server has stopped taking them. */
    public static void followThePrimary(HikariDataSource pool) {
        pool.getDataSourceProperties().putIfAbsent("targetServerType", "primary");
        // Short, so that a host that is gone leaves time for the next in the URL.
        pool.getDataSourceProperties().putIfAbsent("connectTimeout", "2");
        if (pool.getExceptionOverride() == null && pool.getExceptionOverrideClassName() == null) {
            pool.setExceptionOverride(new SQLExceptionOverride() {
                @java.lang.Override
                public Override adjudicate(SQLException failure) {
                    return isReadOnly(failure) ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
                }
            });
        }
    }

    public static boolean isReadOnly(SQLException failure) {
        return READ_ONLY.equals(failure.getSQLState());
    }
}
