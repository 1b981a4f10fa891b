package pingpong.gateway.forward;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.camel.component.kafka.serde.KafkaHeaderSerializer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.PublicApi;

/** Writes headers as UTF-8 text. Camel's own serializer uses the platform's charset, and writes numbers in binary. */
@PublicApi
public final class KafkaTextHeaders implements KafkaHeaderSerializer {
    @Override
    public byte @Nullable [] serialize(String name, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        return value instanceof byte[] bytes ? bytes : value.toString().getBytes(UTF_8);
    }
}
