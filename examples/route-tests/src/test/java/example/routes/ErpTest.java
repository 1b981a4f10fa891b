package example.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.TestPropertySource;

/** Point each placeholder that names a destination at a mock. */
@TestPropertySource(properties = "erp.url=mock:erp")
class ErpTest extends GatewayTest {
    @Test
    void anExchangeIsBookedOnceThoughItIsNotifiedTwice() throws Exception {
        MockEndpoint erp = mock("erp");
        erp.expectedBodiesReceived("{\"order\":\"" + orderNo + "\",\"sold\":52.10}");
        ordered("52.10");

        assertThat(exchanged("52.10")).isEqualTo("ROUTED");
        assertThat(exchanged("52.10")).isEqualTo("DUPLICATE");
        erp.assertIsSatisfied();
    }

    @Test
    void anotherAmountThanWasOrderedIsHeld() throws Exception {
        ordered("52.10");

        assertThat(exchanged("5210.00")).isEqualTo("HELD MISMATCH");
    }

    @Test
    void aFailedCallIsMadeAgainUnderTheSameId() throws Exception {
        MockEndpoint erp = mock("erp");
        erp.expectedMessageCount(2);
        erp.whenExchangeReceived(1, call -> call.setException(new IOException("The ERP is down")));
        ordered("1.00");

        exchanged("1.00");

        erp.assertIsSatisfied();
        assertThat(erp.getExchanges().stream()
                        .map(call -> call.getMessage().getHeader("eventId"))
                        .distinct())
                .singleElement()
                .isNotNull();
    }

    private void ordered(String sold) {
        register(
                "exchange",
                Map.of("client_id", "c1", "sell_amount", sold, "sell_currency", "USD", "buy_currency", "CNY"));
    }

    private String exchanged(String sold) throws Exception {
        return push("MY_EXCHANGE_RESULT", """
                {"partner_order_id": "%s", "client_id": "c1", "status": "SUCCESS",
                 "sell_amount": %s, "sell_currency": "USD", "buy_amount": 370.00, "buy_currency": "CNY"}
                """.formatted(orderNo, sold));
    }
}
