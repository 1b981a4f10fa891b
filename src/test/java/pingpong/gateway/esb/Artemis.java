package pingpong.gateway.esb;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.JMSContext;
import jakarta.jms.Message;
import java.nio.file.Path;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.server.embedded.EmbeddedActiveMQ;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import pingpong.gateway.testing.GatewayJar;

/** A real broker on loopback, reached over TCP. */
final class Artemis implements AutoCloseable {
    final int port = GatewayJar.freePort();
    final String url = "tcp://127.0.0.1:" + port;

    private final EmbeddedActiveMQ server = new EmbeddedActiveMQ();
    private final ActiveMQConnectionFactory client = new ActiveMQConnectionFactory(url + "?consumerWindowSize=0");

    Artemis(Path folder) throws Exception {
        ConfigurationImpl configuration = new ConfigurationImpl();
        configuration.setBrokerInstance(folder.toFile());
        configuration
                .setPersistenceEnabled(false)
                .setSecurityEnabled(false)
                .setJMXManagementEnabled(false)
                .setMaxDiskUsage(-1)
                .addAcceptorConfiguration("tcp", url);
        server.setConfiguration(configuration).start();
    }

    void send(String queue, String text) {
        try (JMSContext jms = client.createContext()) {
            jms.createProducer().send(jms.createQueue(queue), text);
        }
    }

    Message take(String queue) {
        try (JMSContext jms = client.createContext()) {
            Message message = jms.createConsumer(jms.createQueue(queue)).receive(60_000);
            assertThat(message).as("a message on " + queue).isNotNull();
            return message;
        }
    }

    /** Counts those that a consumer has and has not acknowledged. */
    long length(String queue) {
        return server.getActiveMQServer().locateQueue(SimpleString.of(queue)).getMessageCount();
    }

    @Override
    public void close() throws Exception {
        client.close();
        server.stop();
    }
}
