package pingpong.gateway.signals.assessment;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import pingpong.gateway.database.WriteProbe;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;

/** Whether this node could store a notification. Readers get the last finding, so they never wait or use a connection. */
public final class DatabaseWatch {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(8);

    private final WriteProbe probe;
    private volatile @Nullable Message failure;
    private volatile long wroteAt = System.nanoTime();

    DatabaseWatch(WriteProbe probe) {
        this.probe = probe;
    }

    void check() {
        try {
            probe.write();
            wroteAt = System.nanoTime();
            failure = null;
        } catch (SQLException e) {
            Message cause = ExceptionMessages.cause(e);
            try {
                // With no connection to be had, a second wait for one would only delay the finding.
                if (!(e instanceof SQLTransientConnectionException) && probe.endWaitsForStandby()) {
                    cause = AssessmentMessages.STANDBY_SILENT.with();
                }
            } catch (DataAccessException unreachable) {
                // The first failure says more.
            }
            failure = cause;
            throw new DataAccessResourceFailureException(cause.toString());
        }
    }

    public boolean isUp() {
        return trouble().isEmpty();
    }

    Optional<Message> trouble() {
        return Optional.ofNullable(failure)
                .or(() -> System.nanoTime() - wroteAt < LONGEST_SILENCE.toNanos()
                        ? Optional.empty()
                        : Optional.of(AssessmentMessages.NO_RECENT_WRITE.with(LONGEST_SILENCE.toSeconds())));
    }
}
