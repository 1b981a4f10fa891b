package pingpong.gateway.esb;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;
import pingpong.gateway.testing.Gateway;

/** A real broker on loopback, whose topics have three partitions. */
final class Kafka implements AutoCloseable {
    /** The most bytes that the broker takes in a record. */
    static final int LARGEST = 10_000;

    private final EmbeddedKafkaKraftBroker broker;

    Kafka(String... topics) {
        broker = new EmbeddedKafkaKraftBroker(1, 3, topics);
        broker.brokerProperty("auto.create.topics.enable", "false");
        broker.brokerProperty("message.max.bytes", String.valueOf(LARGEST));
        broker.afterPropertiesSet();
    }

    String brokers() {
        return broker.getBrokersAsString();
    }

    /** Waits until the topic has this many records with the key. */
    List<ConsumerRecord<String, String>> await(String topic, String key, int count) {
        try (KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", brokers(), "auto.offset.reset", "earliest", "fetch.max.wait.ms", 50),
                new StringDeserializer(),
                new StringDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList());
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            Gateway.await().until(() -> {
                consumer.poll(Duration.ofMillis(50)).forEach(records::add);
                records.removeIf(record -> !key.equals(record.key()));
                return records.size() >= count;
            });
            return records;
        }
    }

    @Override
    public void close() {
        broker.destroy();
    }
}
