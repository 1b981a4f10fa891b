package pingpong.gateway.console;

import static pingpong.gateway.testing.Api.orderPath;

import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;
import tools.jackson.databind.JsonNode;

/** The shared gateway's callers, and the troubles that they mend. */
abstract class ApiCalls extends SharedGateway {
    protected Api nobody;
    protected Api admin;
    protected Api reader;
    protected Api orderService;
    protected final String order = orderPath("exchange", orderNo);

    @BeforeEach
    void findCallers() {
        nobody = new Api(gateway.managementUrl(""), null);
        admin = Api.admin(nobody.base());
        reader = nobody.as("reader", "reader-password");
        orderService = nobody.withToken("order-service-token-of-32-letters");
    }

    /** All the money of {@link Push#exchange}, so that the registration vouches for it without a query. */
    static String expecting(String sellAmount) {
        return """
                {"fields": {"client_id": "c1", "sell_amount": "%s", "sell_currency": "USD",\
                 "buy_amount": "4300.00", "buy_currency": "CNY"}}""".formatted(sellAmount);
    }

    static String amendedTo(String sellAmount) {
        return expecting(sellAmount).replace("}}", "}, \"reason\": \"A typing error\"}");
    }

    /** Registers an exchange of 599.80, pushes one of 599.79, and returns the held notification's address. */
    String mismatch(String number) {
        orderService.put(orderPath("exchange", number), expecting("599.80")).is(201);
        gateway.push(Push.exchange(number, "SUCCESS", "599.79", "USD"));
        gateway.awaitOutcomes(number, "HELD MISMATCH");
        return "/api/notifications/" + gateway.views().notificationId(number, 0);
    }

    static Push job(String number, String handler) {
        return Push.of(
                "TEST_JOB",
                "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":1,\"to\":\"handler:%s\"}".formatted(number, handler));
    }

    JsonNode awaitAnswer(String path, Predicate<JsonNode> condition) {
        return Gateway.await().until(() -> reader.read(path), condition);
    }
}
