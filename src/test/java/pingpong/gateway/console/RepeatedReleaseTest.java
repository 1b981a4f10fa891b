package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;

import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Gateway;
import tools.jackson.databind.JsonNode;

/** A release that is sent twice waives nothing more. */
class RepeatedReleaseTest extends TransferCalls {
    private static final String UNREGISTERED = "HELD UNREGISTERED";
    private static final String CONFLICT = "HELD CONFLICT";

    private Instant from;

    @BeforeEach
    void beginAPeriodOfItsOwn() {
        from = gateway.clock().instant();
    }

    private static String naming(String reason) {
        return "{\"heldAs\": \"%s\", \"reason\": \"r\"}".formatted(reason);
    }

    /** Returns the address of the SUCCESS. */
    private String rivals() {
        push(orderNo, "SUCCESS", "100");
        push(orderNo, "FAILED", "100");
        assertOutcomes(orderNo, UNREGISTERED, UNREGISTERED);
        return notification(orderNo, 0);
    }

    private JsonNode releaseAll(String heldAs, boolean dryRun) {
        return admin.post(
                        "/api/notifications/release",
                        "{\"heldAs\": \"%s\", \"from\": \"%s\", \"dryRun\": %s, \"reason\": \"r\"}"
                                .formatted(heldAs, from, dryRun))
                .is(200);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theSameIfMatchDoesNotWaiveTheNextHold(boolean readFromTheOrder) {
        String held = rivals();
        String page = readFromTheOrder ? transfer : held;
        String seen = reader.get(page).header("ETag");
        admin.post(held + "/release", WHY, "If-Match", seen).is(202);
        assertOutcomes(orderNo, CONFLICT, UNREGISTERED);

        admin.post(held + "/release", WHY, "If-Match", seen).isProblem(412, "has changed");

        assertOutcomes(orderNo, CONFLICT, UNREGISTERED);
        admin.post(held + "/release", WHY, "If-Match", reader.get(page).header("ETag"))
                .is(202);
        assertThat(delivered(orderNo).path("status").asString()).isEqualTo("SUCCESS");
    }

    @Test
    void withoutIfMatchARepeatMustNameTheNewHold() {
        String held = rivals();
        admin.post(held + "/release", naming("MISMATCH")).isProblem(409, "held as UNREGISTERED");
        admin.post(held + "/release", WHY).is(202);
        assertOutcomes(orderNo, CONFLICT, UNREGISTERED);

        admin.post(held + "/release", WHY).isProblem(409, "heldAs");
        admin.post(held + "/release", WHY, "If-Match", "*").isProblem(409, "heldAs");
        admin.post(held + "/release", naming("UNREGISTERED")).isProblem(409, "held as CONFLICT");

        assertOutcomes(orderNo, CONFLICT, UNREGISTERED);
        admin.post(held + "/release", naming("CONFLICT")).is(202);
        assertThat(delivered(orderNo).path("status").asString()).isEqualTo("SUCCESS");
    }

    @Test
    void aRepeatBeforeTheCheckIsHarmless() throws Exception {
        String held = rivals();

        whileJudgingIsPaused(() -> {
            admin.post(held + "/release", WHY).is(202);
            admin.post(held + "/release", WHY).is(202);
        });

        assertOutcomes(orderNo, CONFLICT, UNREGISTERED);
    }

    @Test
    void aRepeatDoesNotRenewALapsedReleaseForOtherDifferences() throws Exception {
        register(orderNo, "1000");
        push(orderNo, "SUCCESS", "999");
        assertOutcomes(orderNo, "HELD MISMATCH");
        String held = notification(orderNo, 0);
        whileJudgingIsPaused(() -> {
            admin.post(held + "/release", naming("MISMATCH")).is(202);
            admin.post(transfer + "/amend", amendment("5")).is(200);
        });
        assertOutcomes(orderNo, "HELD MISMATCH");

        admin.post(held + "/release", naming("MISMATCH")).isProblem(409, "If-Match");
        assertThat(each(releaseAll("MISMATCH", false).path("leftOut"), "cause")).containsExactly("RELEASED_BEFORE");

        assertOutcomes(orderNo, "HELD MISMATCH");
        releaseAll("MISMATCH", true);
        releaseAll("MISMATCH", false);
        assertOutcomes(orderNo, "ROUTED");
    }

    @Test
    void aRepeatedBulkReleaseKeepsToItsDryRun() {
        String later = Gateway.orderNo();
        push(orderNo, "SUCCESS", "100");
        assertOutcomes(orderNo, UNREGISTERED);
        releaseAll("UNREGISTERED", true);
        releaseAll("UNREGISTERED", false);
        push(later, "SUCCESS", "100");
        assertOutcomes(later, UNREGISTERED);

        assertThat(releaseAll("UNREGISTERED", false).path("count").asInt()).isZero();

        assertOutcomes(orderNo, "ROUTED");
        assertOutcomes(later, UNREGISTERED);
    }
}
