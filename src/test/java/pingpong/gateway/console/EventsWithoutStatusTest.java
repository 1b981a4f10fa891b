package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;

class EventsWithoutStatusTest extends ApiCalls {
    private void close(String account) {
        gateway.push(Push.of("TEST_CLOSURE", "{\"id\":\"%s\",\"account\":\"%s\"}".formatted(orderNo, account)));
    }

    @Test
    void theEventIsDeliveredOnceUnderItsFixedStatusAndCheckedLikeAnyOther() {
        orderService
                .put(Api.orderPath("closure", orderNo), "{\"fields\": {\"account\": \"A1\"}}")
                .is(201);

        close("A1");
        gateway.awaitOutcomes(orderNo, "ROUTED");
        close("A1");
        close("B2");

        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "HELD MISMATCH");
        assertThat(recorder.await("payments", orderNo, 1))
                .singleElement()
                .extracting(Recorder.Call::status)
                .isEqualTo("CLOSED");
    }

    @Test
    void oneThatWasImportedAsProcessedIsNotDelivered() {
        orderService
                .put(Api.orderPath("closure", orderNo), "{\"status\": \"closed\", \"fields\": {\"account\": \"A1\"}}")
                .is(201);

        close("A1");

        gateway.awaitOutcomes(orderNo, "DUPLICATE");
    }
}
