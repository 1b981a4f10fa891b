package pingpong.gateway.handler;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.console.view.Moment;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

/** Results for the shared gateway's handlers, and an operator who acts on their deliveries. */
abstract class HandlerScenario extends SharedGateway {
    protected Api admin;

    @BeforeEach
    void signIn() {
        admin = Api.admin(gateway.managementUrl(""));
    }

    static Push job(String order, int round, String... handlers) {
        return Push.of(
                "TEST_JOB",
                "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":%d,\"to\":\"handler:%s\"}"
                        .formatted(order, round, String.join(",handler:", handlers)));
    }

    /** The address of the order's delivery, counted from zero. */
    String delivery(int index) {
        return "/api/deliveries/" + gateway.views().deliveryId(orderNo, index);
    }

    /** Pushes a result whose attempt stays in progress until it gets a permit, and then ends with the failure, if any. */
    Semaphore inFlight(String handler, int round, Exception failure) {
        Semaphore permit = new Semaphore(0);
        Semaphore begun = new Semaphore(0);
        recorder.arrange(handler, orderNo, exchange -> {
            recorder.fix(handler, orderNo);
            begun.release();
            permit.acquire();
            exchange.setException(failure);
        });
        gateway.push(job(orderNo, round, handler));
        Gateway.await().until(begun::tryAcquire);
        return permit;
    }

    List<Integer> sequencesAt(String handler) {
        return recorder.calls(handler, orderNo).stream()
                .map(call -> call.json().get("sequence").asInt())
                .toList();
    }

    List<String> pastEndings() {
        String changedSince = ConsoleMessages.DELIVERY_CHANGED_SINCE.with().forCaller();
        return gateway.views().story(orderNo).timeline().stream()
                .filter(moment -> changedSince.equals(moment.detail()))
                .map(Moment::state)
                .toList();
    }
}
