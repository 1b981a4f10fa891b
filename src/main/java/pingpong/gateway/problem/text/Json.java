package pingpong.gateway.problem.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** JSON in which no number passes through a double, {@code 599.80} keeps its zero, and no key may stand twice. */
public final class Json {
    private static final int MOST_DIGITS = 100;

    public static final JsonMapper EXACT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(64)
                            .maxNumberLength(MOST_DIGITS)
                            .maxNameLength(1000)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    /** Writes a {@link Message} with its code and arguments, and not in the caller's language. */
    public static final JsonMapper STORING = EXACT.rebuild()
            .addModule(new SimpleModule().addSerializer(Message.class, new ValueSerializer<Message>() {
                @Override
                public void serialize(Message message, JsonGenerator json, SerializationContext context) {
                    json.writeString(message.stored());
                }
            }))
            .build();

    private Json() {}

    /** Written by way of bytes, which escapes half a surrogate pair where a string would keep it and lose it later. */
    public static String write(Object value) {
        return new String(EXACT.writeValueAsBytes(value), UTF_8);
    }

    /** As {@link #write}, for a value that holds messages and is read back later. */
    public static String toStore(Object value) {
        return new String(STORING.writeValueAsBytes(value), UTF_8);
    }

    /** Whether a number in it, such as 1e9999, is too long to be written out and read back. */
    public static boolean hasHugeNumber(JsonNode json) {
        if (json.isBigDecimal()) {
            BigDecimal number = json.decimalValue();
            return Math.max((long) number.precision() - number.scale(), 1) + Math.max(number.scale(), 0) > MOST_DIGITS;
        }
        return json.valueStream().anyMatch(Json::hasHugeNumber);
    }

    /** The same JSON with the keys of every object sorted. */
    public static String canonical(String json) {
        return EXACT.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsString(EXACT.readTree(json));
    }

    /** Reads back a stored object of strings, in its order. */
    public static Map<String, String> strings(String json) {
        Map<String, String> strings = new LinkedHashMap<>();
        EXACT.readTree(json).forEachEntry((name, value) -> strings.put(name, value.asString()));
        return strings;
    }
}
