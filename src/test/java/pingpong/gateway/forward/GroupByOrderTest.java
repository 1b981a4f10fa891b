package pingpong.gateway.forward;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.apache.camel.Message;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.DefaultMessage;
import org.junit.jupiter.api.Test;

class GroupByOrderTest {
    @Test
    void anyNumberOfOrdersShare256Groups() {
        Message message = new DefaultMessage(new DefaultCamelContext());

        assertThat(IntStream.range(0, 100_000)
                        .mapToObj(n -> {
                            message.setHeader("orderNo", "ORDER-" + n);
                            return GroupByOrder.groupOf(message);
                        })
                        .distinct())
                .hasSize(256);
    }
}
