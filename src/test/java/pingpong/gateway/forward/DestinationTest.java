package pingpong.gateway.forward;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.time.Clock;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.component.http.HttpEndpoint;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.DefaultExchange;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.settings.InvalidSettings;

/** With none of the executable jar's defaults, as in an embedding application. */
class DestinationTest {
    private static final Duration DEADLINE = Duration.ofMillis(200);
    private static final CamelContext CAMEL = new DefaultCamelContext();

    @BeforeAll
    static void start() {
        CAMEL.start();
    }

    @AfterAll
    static void stop() {
        CAMEL.stop();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            erp.example/hidden                              | must be a Camel endpoint
            https:erp.example/hidden                        | must begin with https://
            htps://me:hidden@127.0.0.1/hidden?k=hidden      | no Camel component 'htps'
            kafka:results?brokers=127.0.0.1:1&pasword=hidden | pasword
            http://127.0.0.1/hidden?k=hidden&soTimeout=soon | soon
            http://127.0.0.1/hidden?k=hidden%                | Malformed escape
            http://me:hidden%@127.0.0.1/                    | Write a % as %25
            """)
    void aFaultIsNamedWithoutQuotingASecret(String setting, String cause) {
        assertThatThrownBy(() -> new Destination(setting, DEADLINE).endpoint(CAMEL))
                .isInstanceOf(InvalidSettings.class)
                .hasMessageContainingAll("GATEWAY_FORWARD_TO", cause)
                .hasMessageNotContaining("hidden")
                .hasNoCause();
    }

    @Test
    void anOptionInTheSettingStands() {
        HttpEndpoint http = (HttpEndpoint)
                new Destination(" HTTP://127.0.0.1/in?httpMethod=PUT&responseTimeout=90000&\r\n", DEADLINE)
                        .endpoint(CAMEL);

        assertThat(http.getHttpMethod()).hasToString("PUT");
        assertThat(http.getResponseTimeout()).isEqualTo(90_000);
        assertThat(http.getHttpUri()).hasToString("http://127.0.0.1/in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /in?z=a%2Bb%3D&soTimeout=5&a=b+c%20d%26 | /in?z=a%2Bb%3D&a=b+c%20d%26
            /a%2Fb?flag&n=1&n=2&to%5B%5D=x          | /a%2Fb?flag&n=1&n=2&to%5B%5D=x
            /in?name=张 三                           | /in?name=%E5%BC%A0%20%E4%B8%89
            """)
    void theDestinationsOwnParametersAreSentAsWritten(String written, String sent) {
        HttpEndpoint http = (HttpEndpoint) new Destination("http://127.0.0.1" + written, DEADLINE).endpoint(CAMEL);

        assertThat(http.getHttpUri().toASCIIString()).isEqualTo("http://127.0.0.1" + sent);
    }

    @Test
    void aSilentDestinationGivesItsThreadBackAndTheMessageKeepsNoPassword() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                SendToDestination send = new SendToDestination(
                        new Destination("http://me:hidden@127.0.0.1:" + silent.getLocalPort(), DEADLINE),
                        new SignWebhook("", "", Clock.systemUTC()))) {
            send.setCamelContext(CAMEL);
            send.start();
            Exchange exchange = new DefaultExchange(CAMEL);
            exchange.getMessage().setBody("{}");

            assertThatThrownBy(() -> send.process(exchange)).isInstanceOf(SocketTimeoutException.class);
            assertThat(exchange.getMessage().getHeaders()).doesNotContainKey("Authorization");
        }
    }
}
