package pingpong.gateway.text.internal;

import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** The language of whoever this thread is answering. It is English unless the caller has asked for Chinese. */
public final class Wording {
    private static final ThreadLocal<Boolean> CHINESE = ThreadLocal.withInitial(() -> false);

    private Wording() {}

    /** Until {@link #reset}. */
    public static void useChinese() {
        CHINESE.set(true);
    }

    public static void reset() {
        CHINESE.remove();
    }

    /** For the gateway's own sentences, and never for what a user or PingPong wrote. */
    public static String forCaller(String english) {
        return CHINESE.get() ? Phrases.inChinese(english) : english;
    }

    /** Writes what is marked {@link Worded}. */
    public static final class ForCaller extends ValueSerializer<String> {
        @Override
        public void serialize(String english, JsonGenerator json, SerializationContext context) {
            json.writeString(forCaller(english));
        }
    }
}
