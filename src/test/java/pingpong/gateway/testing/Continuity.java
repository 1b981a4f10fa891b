package pingpong.gateway.testing;

import static pingpong.gateway.testing.Gateway.await;

import java.time.Instant;
import java.util.Optional;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restorations;
import tools.jackson.databind.JsonNode;

/** How a node stands after its database may have gone back. */
public record Continuity(Database node) {
    public Continuity(Gateway gateway) {
        this(gateway.bean(Database.class));
    }

    /** The condition RESTORED in the overview. */
    public static Optional<JsonNode> shown(Api api, String... headers) {
        return api.call("GET", "/api/overview", new byte[0], headers)
                .is(200)
                .path("conditions")
                .valueStream()
                .filter(condition -> condition.path("name").asString().equals("RESTORED"))
                .findAny();
    }

    public boolean mayWork() {
        return node.work()
                .sql()
                .sql("SELECT " + Restorations.MAY_WORK)
                .query(Boolean.class)
                .single();
    }

    public Optional<Restoration> restoration() {
        return new Restorations(node.work()).current();
    }

    public Restoration awaitRestoration() {
        return await().ignoreExceptions()
                .until(this::restoration, Optional::isPresent)
                .orElseThrow();
    }

    public void awaitWork() {
        await().ignoreExceptions().until(this::mayWork);
    }

    /** They are a second apart, so every loop that takes work has had several turns in between. */
    public void awaitTwoChecks() {
        for (int i = 0; i < 2; i++) {
            Instant before = await().ignoreExceptions().until(this::lastCheck, time -> true);
            await().ignoreExceptions().until(() -> lastCheck().isAfter(before));
        }
    }

    private Instant lastCheck() {
        return node.work()
                .sql()
                .sql("SELECT seen_at FROM gateway.witness WHERE node = current_setting('pingpong.node')")
                .query((row, n) -> Sql.instant(row, "seen_at"))
                .single();
    }
}
