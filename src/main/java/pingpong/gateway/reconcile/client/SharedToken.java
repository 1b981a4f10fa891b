package pingpong.gateway.reconcile.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.settings.PingPongSettings;

/** One token for all nodes, since a new one may cancel the last. The node that locks its row first fetches it. */
final class SharedToken {
    private static final String LOCK = "SELECT only_row FROM gateway.access_token FOR UPDATE";

    private static final String READ = """
            SELECT token, renew_at, expires_at FROM gateway.access_token WHERE issued_for = :issuedFor
            """;

    /** The token goes as bytes, which the statement logs of Spring and the driver do not spell out. */
    private static final String WRITE = """
            UPDATE gateway.access_token
            SET token = :token, issued_for = :issuedFor, renew_at = :renewAt, expires_at = :expiresAt
            """;

    private final Pool pool;
    private final TokenRequest request;
    private final String issuedFor;

    SharedToken(Pool pool, TokenRequest request, PingPongSettings pingPong) {
        this.pool = pool;
        this.request = request;
        issuedFor = Sha256.hex(pingPong.appId() + " " + pingPong.apiUrl(), 32);
    }

    /** A token that is not due for renewal, and is not the one that PingPong has just refused. */
    AccessToken otherThan(@Nullable String refused) throws NoAnswer {
        AtomicReference<NoAnswer> failure = new AtomicReference<>();
        Optional<AccessToken> token = pool.inTransaction(() -> {
            pool.sql().sql(LOCK).query(Boolean.class).single();
            Instant now = Sql.now(pool.sql());
            Optional<AccessToken> stored =
                    read().filter(found -> !found.value().equals(refused) && now.isBefore(found.renewAt()));
            try {
                return stored.isPresent() ? stored : Optional.of(write(request.send(now)));
            } catch (NoAnswer e) {
                failure.set(e);
                return Optional.empty();
            }
        });
        return token.orElseThrow(failure::get);
    }

    private Optional<AccessToken> read() {
        return pool.sql()
                .sql(READ)
                .param("issuedFor", issuedFor)
                .query((row, number) -> new AccessToken(
                        new String(row.getBytes("token"), UTF_8),
                        Sql.instant(row, "renew_at"),
                        Sql.instant(row, "expires_at")))
                .optional();
    }

    private AccessToken write(AccessToken token) {
        pool.sql()
                .sql(WRITE)
                .param("token", token.value().getBytes(UTF_8))
                .param("issuedFor", issuedFor)
                .param("renewAt", Sql.time(token.renewAt()))
                .param("expiresAt", Sql.time(token.expiresAt()))
                .update();
        return token;
    }
}
