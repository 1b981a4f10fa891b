package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.dao.DataAccessResourceFailureException;
import pingpong.gateway.testing.SharedGateway;

/** The API answers 503, which callers repeat, only for a failure that is known to be the database's. */
class LostConnectionTest extends SharedGateway {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void isAnOutageWhetherAStatementOrTheCommitFindsIt(boolean byAStatement) {
        Pool work = gateway.bean(Database.class).work();

        assertThatThrownBy(() -> work.transact(() -> {
                    int backend = work.sql()
                            .sql("SELECT pg_backend_pid()")
                            .query(Integer.class)
                            .single();
                    DATABASE.sql()
                            .sql("SELECT pg_terminate_backend(?, 10000)")
                            .param(backend)
                            .query()
                            .singleValue();
                    if (byAStatement) {
                        work.sql().sql("SELECT 1").query().singleValue();
                    }
                }))
                .isInstanceOf(DataAccessResourceFailureException.class);
    }
}
