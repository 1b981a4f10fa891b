package pingpong.gateway.problem.text;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;

/** Carries a {@link Message} in an exception whose type is prescribed, such as {@code IOException}. */
public final class ExceptionMessages {
    private ExceptionMessages() {}

    /** Makes the exception from the English. */
    public static <E extends Exception> E create(Function<String, E> constructor, Message message) {
        E exception = constructor.apply(message.toString());
        attach(exception, message);
        return exception;
    }

    public static void attach(Exception exception, Message message) {
        exception.addSuppressed(new Attached(message));
    }

    public static Optional<Message> find(Throwable failure) {
        return Stream.of(failure.getSuppressed())
                .filter(Attached.class::isInstance)
                .map(attached -> ((Attached) attached).message)
                .findFirst();
    }

    /** The attached message, or else the exception's own text. */
    public static Message of(Throwable failure) {
        return find(failure).orElseGet(() -> Message.verbatim(String.valueOf(failure.getMessage())));
    }

    /** As {@link Text#cause}. */
    public static Message cause(Throwable failure) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        return find(root)
                .map(message -> Message.concat(root.getClass().getSimpleName(), ": ", message.map(Text::masked)))
                .orElseGet(() -> Message.verbatim(Text.cause(failure)));
    }

    private static final class Attached extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Message message;

        Attached(Message message) {
            super(null, null, false, false);
            this.message = message;
        }
    }
}
