package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicAddressTest {
    @ParameterizedTest
    @ValueSource(strings = {"http://localhost:8080/a", "https://127.0.0.2", "http://[::1]:8080"})
    void loopbackIsLocal(String url) {
        assertThatCode(() -> PublicAddress.refuseUnlessLocal(URI.create(url))).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://pay.example/callback", "http://127.0.0.1.example", "http://gateway_1:8080"})
    void anyOtherAddressIsRefusedWithTheWayToInsist(String url) {
        assertThatThrownBy(() -> PublicAddress.refuseUnlessLocal(URI.create(url)))
                .hasMessageContaining("--force");
    }
}
