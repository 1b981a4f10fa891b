package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.orderPath;
import static pingpong.gateway.testing.Gateway.await;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;

/** {@link OpenApiTest} tries every call with every role. */
class AccessTest extends ApiCalls {
    private static final String FITTING = amendedTo("599.79");

    @Test
    void anOrderServiceCannotMakeTheOrderFitAHeldResult() {
        String held = mismatch(orderNo);
        orderService.post(held + "/release", WHY).isProblem(403, "operate");
        orderService.post(order + "/amend", FITTING).isProblem(403, "operate");
        orderService.post(order + "/cancel", WHY).isProblem(403, "operate");
        orderService.put(order, expecting("599.79")).isProblem(409, "other values");
        String row = "orderNo,client_id,sell_amount,sell_currency,buy_currency\n" + orderNo + ",c1,599.79,USD,CNY\n";
        assertThat(orderService
                        .post("/api/orders/import?kind=exchange", row, "Content-Type", "text/csv")
                        .is(200)
                        .path("failed")
                        .asInt())
                .isOne();
        admin.post(held + "/dismiss", WHY).is(200);
        orderService.post(order + "/amend", FITTING).isProblem(403, "operate");

        gateway.awaitEmptyInbox();
        assertThat(reader.read(order).at("/fields/sell_amount").stringValue()).isEqualTo("599.80");
        assertThat(gateway.views().deliveries(orderNo)).isEmpty();
    }

    @Test
    void anOrderServiceCannotClaimTheCreditThatAHeldRefundWaitsFor() {
        gateway.push(Push.of("TEST_REVIEW", "{\"id\":\"" + orderNo + "\",\"status\":\"REFUNDED\",\"amount\":5}"));
        gateway.awaitOutcomes(orderNo, "HELD OUT_OF_ORDER");
        String review = orderPath("review", orderNo);
        String row = "orderNo,status\n" + orderNo + ",APPROVED\n";

        orderService.put(review, "{\"status\": \"APPROVED\"}").isProblem(403, "operate");
        assertThat(orderService
                        .post("/api/orders/import?kind=review", row, "Content-Type", "text/csv")
                        .is(200)
                        .at("/errors/0/error")
                        .asString())
                .contains("operate");
        assertThat(reader.read(review).path("results")).isEmpty();

        admin.put(review, "{\"status\": \"APPROVED\", \"amount\": 5}").is(201);
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @Test
    void anOrderServiceCorrectsAnOrderThatHasNothingHeld() {
        orderService.put(order, expecting("599.80")).is(201);
        orderService.post(order + "/amend", FITTING).is(200);
        assertThat(reader.read(order).at("/fields/sell_amount").stringValue()).isEqualTo("599.79");
    }

    @Test
    void healthAndMetricsNeedNoSignIn() {
        for (String probe : List.of("", "/liveness", "/readiness")) {
            assertThat(nobody.read("/actuator/health" + probe).path("status").stringValue())
                    .isEqualTo("UP");
        }
        assertThat(nobody.get("/actuator/prometheus").http().body()).contains("gateway_answers");
        admin.get("/actuator/env").isProblem(404, "nothing at this address");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/api/orders",
                "/api/openapi.json",
                "/hawtio/",
                "/hawtio/jolokia/version",
                "/actuator/health",
                "/error"
            })
    void thePublicPortServesNothingButNotifications(String path) {
        assertThat(Api.admin(gateway.url("")).get(path).status()).isEqualTo(404);
    }

    @Test
    void theManagementPortTakesNoNotification() {
        assertThat(Push.account(orderNo, "SUCCESS")
                        .postTo(
                                gateway.managementUrl("/notify/receive"),
                                gateway.clock().instant())
                        .statusCode())
                .isEqualTo(401);
    }

    @Test
    void wrongCredentialsAreRefusedAndGuessingIsSlowed() {
        nobody.withToken("x".repeat(40)).get("/api/me").isProblem(401, "token is not known");
        nobody.as("stranger", "x").get("/api/me").isProblem(401, "name or the password");
        Api guesser = nobody.as("guessed", "wrong");
        Api.Answer slowed = await().until(() -> guesser.get("/api/me"), answer -> answer.status() != 401);
        slowed.isProblem(429, "Too many wrong passwords");
        assertThat(slowed.header("Retry-After")).isNotNull();
        reader.get("/api/me").is(200);
    }

    @Test
    void aSessionActsOnlyWithItsCsrfTokenAndEndsOnSigningOut() {
        String session = signIn("admin", "test-admin-password").header("Set-Cookie");
        assertThat(session).contains("HttpOnly", "SameSite=Lax");
        String cookies = session.split(";")[0] + "; XSRF-TOKEN=t";
        String dryRun = "{\"dryRun\": true}";

        nobody.post("/api/deliveries/replay", dryRun, "Cookie", cookies).isProblem(403, "X-XSRF-TOKEN");
        nobody.post("/api/deliveries/replay", dryRun, "Cookie", cookies, "X-XSRF-TOKEN", "t")
                .is(200);
        admin.post("/api/deliveries/replay", dryRun, "Origin", "https://elsewhere.example")
                .isProblem(403, "X-XSRF-TOKEN");
        nobody.call("GET", "/hawtio/auth/logout", new byte[0], "Cookie", cookies);
        nobody.post("/api/deliveries/replay", dryRun, "Cookie", cookies, "X-XSRF-TOKEN", "t")
                .isProblem(401, "password");
        signIn("clerk", "clerk-password").isProblem(403, "role read");
    }

    @Test
    void aProxysHeadersPlaceTheCookieAndAMalformedOneIsNamed() {
        String form = Json.write(Map.of("username", "reader", "password", "reader-password"));
        String json = "application/json";

        assertThat(nobody.post(
                                "/hawtio/auth/login",
                                form,
                                "Content-Type",
                                json,
                                "X-Forwarded-Prefix",
                                "/ops/shop/",
                                "X-Forwarded-Proto",
                                "https")
                        .header("Set-Cookie"))
                .contains("Path=/ops/shop;", "Secure");
        nobody.post("/hawtio/auth/login", form, "Content-Type", json, "X-Forwarded-Prefix", "shop")
                .isProblem(400, "X-Forwarded-Prefix");
        nobody.call("GET", "/api/me", new byte[0], "Cookie", "GATEWAY_SESSION_" + Sha256.hex(Push.APP_ID, 8) + "=AAAA")
                .isProblem(401, "password");
    }

    private Api.Answer signIn(String name, String password) {
        return nobody.post(
                "/hawtio/auth/login",
                Json.write(Map.of("username", name, "password", password)),
                "Content-Type",
                "application/json");
    }
}
