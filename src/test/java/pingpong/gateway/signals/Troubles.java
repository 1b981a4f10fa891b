package pingpong.gateway.signals;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.testing.Gateway;

/** Tests that begin and end with all being well. They run in {@link SignalsTest}. */
abstract class Troubles {
    static WatchedGateway watched;

    final Gateway gateway = watched.gateway;
    final String orderNo = Gateway.orderNo();

    @AfterEach
    void allIsWellAgain() throws IOException {
        watched.destination.fix();
        watched.pingPong.faults(Faults.NONE);
        watched.awaitAllWell();
    }
}
