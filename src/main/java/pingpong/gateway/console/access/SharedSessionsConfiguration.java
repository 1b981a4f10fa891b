package pingpong.gateway.console.access;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.web.server.Cookie;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.session.Session;
import org.springframework.session.SessionRepository;
import org.springframework.session.jdbc.JdbcIndexedSessionRepository;
import org.springframework.session.jdbc.PostgreSqlJdbcIndexedSessionRepositoryCustomizer;
import org.springframework.session.web.http.CookieHttpSessionIdResolver;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.session.web.http.SessionRepositoryFilter;
import org.springframework.transaction.support.TransactionTemplate;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Spring Session on the management port. An embedding application that lacks it has sessions in each node's memory. */
@Configuration(value = "gatewaySharedSessionsConfiguration", proxyBeanMethods = false)
@ConditionalOnClass(JdbcIndexedSessionRepository.class)
class SharedSessionsConfiguration {
    /** For a session that has not signed in yet. */
    private static final Duration TIME_AT_THE_PROVIDER = Duration.ofMinutes(15);

    private static final String EXPIRED = "expiry_time < extract(epoch FROM gateway.now())::bigint * 1000";

    /** Spring Session would decide by the node's clock whether it has expired, so it is given a last use in the far future. */
    private static final String FIND = """
            SELECT primary_id, session_id, creation_time, 9e15::bigint AS last_access_time, max_inactive_interval,
                   attribute_name, attribute_bytes
            FROM gateway.console_session LEFT JOIN gateway.console_session_attributes ON primary_id = session_primary_id
            WHERE session_id = ? AND NOT %s
            """.formatted(EXPIRED);

    /** Signing in again and again must not fill the table. Those that have not signed in yet have no name. */
    private static final String DELETE_SURPLUS = """
            DELETE FROM gateway.console_session WHERE primary_id IN (
                SELECT primary_id FROM (
                    SELECT *, row_number() OVER (PARTITION BY principal_name ORDER BY last_access_time DESC) AS place
                    FROM gateway.console_session) ranked
                WHERE place > CASE WHEN principal_name IS NULL THEN 10000 ELSE 100 END)
            """;

    @Bean
    Pool gatewaySessionPool(Database database) {
        return database.open("sessions", 1, Duration.ofSeconds(3), "");
    }

    @Bean
    @SuppressWarnings("unchecked") // Its type of session is not public.
    FilterRegistrationBean<Filter> gatewaySessionFilter(
            @Qualifier("gatewaySessionPool") Pool pool,
            ServerProperties server,
            PingPongSettings pingPong,
            Database database,
            MonotonicClock clock) {
        JdbcIndexedSessionRepository table = new JdbcIndexedSessionRepository(
                new JdbcTemplate(pool.dataSource()),
                new TransactionTemplate(new JdbcTransactionManager(pool.dataSource())));
        table.setTableName("gateway.console_session");
        new PostgreSqlJdbcIndexedSessionRepositoryCustomizer().customize(table);
        table.setGetSessionQuery(FIND);
        table.setDefaultMaxInactiveInterval(TIME_AT_THE_PROVIDER);
        Runnable deleteOld = () -> {
            pool.sql()
                    .sql("DELETE FROM gateway.console_session WHERE " + EXPIRED)
                    .update();
            pool.sql().sql(DELETE_SURPLUS).update();
        };
        SessionRepositoryFilter<Session> sessions = new SessionRepositoryFilter<>(new SessionStore(
                (SessionRepository<Session>) (SessionRepository<?>) table, deleteOld, database.clock(), clock));
        sessions.setHttpSessionIdResolver(
                cookie(server.getServlet().getSession().getCookie(), pingPong.appId()));

        FilterRegistrationBean<Filter> filter = new FilterRegistrationBean<>((request, response, chain) -> {
            if (Rules.FILES.matches((HttpServletRequest) request)) {
                chain.doFilter(request, response);
            } else {
                sessions.doFilter(request, response, chain);
            }
        });
        filter.setOrder(-1);
        return filter;
    }

    /** A browser sends a host's cookies to all its ports, so each application's console has a cookie of its own name. */
    private static CookieHttpSessionIdResolver cookie(Cookie settings, String appId) {
        DefaultCookieSerializer cookie = new DefaultCookieSerializer();
        cookie.setCookieName(requireNonNullElse(settings.getName(), "GATEWAY_SESSION_" + Sha256.hex(appId, 8)));
        Optional.ofNullable(settings.getSecure()).ifPresent(cookie::setUseSecureCookie);
        Optional.ofNullable(settings.getSameSite())
                .map(Cookie.SameSite::attributeValue)
                .ifPresent(cookie::setSameSite);
        Optional.ofNullable(settings.getDomain()).ifPresent(cookie::setDomainName);
        Optional.ofNullable(settings.getPath()).ifPresent(cookie::setCookiePath);
        Optional.ofNullable(settings.getMaxAge()).ifPresent(age -> cookie.setCookieMaxAge((int) age.toSeconds()));
        CookieHttpSessionIdResolver resolver = new CookieHttpSessionIdResolver();
        resolver.setCookieSerializer(cookie);
        return resolver;
    }
}
