package pingpong.gateway.reconcile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.testing.SharedGateway;

class WithoutPollingTest extends SharedGateway {
    @Test
    void withNoApiUrlAnOrderIsStillMarkedAfterAWeek() {
        register(orderNo, Duration.ofDays(8));
        register(orderNo + "-young", Duration.ofDays(6));

        gateway.bean(Sweep.class).markOverdue();

        assertThat(gateway.views().order(orderNo).overdueAt()).isNotNull();
        assertThat(gateway.views().order(orderNo + "-young").overdueAt()).isNull();
        Polling polling = gateway.bean(Polling.class);
        assertThat(polling.state().enabled()).isFalse();
        assertThat(polling.queryNow(new OrderKey("va-application", orderNo))).isEqualTo(Polling.Prompt.POLLING_OFF);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void theStartUpLogSaysThatPollingIsOff(CapturedOutput log) {
        new ReconcileConfiguration()
                .gatewayPolling(
                        gateway.bean(Database.class),
                        gateway.bean(Catalog.class),
                        gateway.bean(PingPongSettings.class));

        assertThat(log).containsPattern("WARN.*Polling is off: set PINGPONG_API_URL");
    }

    void register(String number, Duration age) {
        gateway.register(
                "va-application",
                number,
                "{\"client_id\":\"c1\",\"placedAt\":\""
                        + gateway.clock().instant().minus(age) + "\"}");
    }
}
