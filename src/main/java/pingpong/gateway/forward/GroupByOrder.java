package pingpong.gateway.forward;

import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;

/** Puts an order's results in one JMS group. A broker remembers every group that it has seen, so orders share a few. */
final class GroupByOrder implements Processor {
    static final String HEADER = "JMSXGroupID";
    private static final int GROUPS = 256;

    /** A string's hash code is the same in every JVM. */
    static String groupOf(Message message) {
        return "pingpong-"
                + Math.floorMod(String.valueOf(message.getHeader("orderNo")).hashCode(), GROUPS);
    }

    @Override
    public void process(Exchange exchange) {
        exchange.getMessage().setHeader(HEADER, groupOf(exchange.getMessage()));
    }
}
