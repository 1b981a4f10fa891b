package pingpong.gateway.problem.text;

import org.jspecify.annotations.Nullable;

/**
 * Names a sentence in {@code messages.properties} and its translations. Each part lists its codes in an enum. Codes are
 * stored in the database, so a row whose code is later renamed or removed is shown in English.
 */
public interface MessageCode {
    String name();

    /** An argument is a {@link Message}, or anything else, which is shown as its {@code toString()}. */
    default Message with(@Nullable Object... arguments) {
        return Message.of(name(), arguments);
    }
}
