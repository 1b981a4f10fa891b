package pingpong.gateway.books.imports;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import pingpong.gateway.order.Registration;
import pingpong.gateway.order.RegistrationOutcome;

/** Where an import's rows go, a batch at a time. */
interface ImportTarget extends Closeable {
    /** Returns their outcomes, in their sequence. */
    List<RegistrationOutcome> register(List<Registration> rows);

    @Override
    default void close() throws IOException {}
}
