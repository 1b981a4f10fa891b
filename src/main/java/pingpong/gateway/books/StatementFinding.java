package pingpong.gateway.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;
import tools.jackson.databind.json.JsonMapper;

/**
 * @param inGateway whether the gateway knows the order
 * @param row null for a result that the statement lacks
 * @param firstRow for REPEATED, the row that stands for the result
 * @param gateway the result; or else the held notification, or the registration
 * @param differences the names of the values that differ
 * @param unchecked the fields that PingPong did not give. For those, {@code gateway} has the registered value, if any
 * @param recordedAt when the gateway recorded the result
 * @param notificationId of the held or dismissed notification
 * @param error why a value of the row could not be read
 */
public record StatementFinding(
        Agreement finding,
        @Nullable Explanation explanation,
        @Nullable String orderNo,
        boolean inGateway,
        @Nullable String sheet,
        @Nullable Long row,
        @Nullable Long firstRow,
        @Nullable Stated statement,
        @Nullable Stated gateway,
        List<String> differences,
        List<String> unchecked,
        @Nullable Instant recordedAt,
        @Nullable String notificationId,
        @Nullable Message error) {
    private static final JsonMapper WITHOUT_NULLS = Json.STORING
            .rebuild()
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    static StatementFinding parse(String json) {
        return Json.EXACT.readValue(json, StatementFinding.class);
    }

    String json() {
        return new String(WITHOUT_NULLS.writeValueAsBytes(this), UTF_8);
    }

    /** The error goes too, since it quotes the cell. */
    StatementFinding erased(PersonalValues personal) {
        return with(
                statement == null ? null : statement.erased(personal),
                gateway == null ? null : gateway.erased(personal),
                null);
    }

    private StatementFinding with(@Nullable Stated statement, @Nullable Stated gateway, @Nullable Message error) {
        return new StatementFinding(
                finding,
                explanation,
                orderNo,
                inGateway,
                sheet,
                row,
                firstRow,
                statement,
                gateway,
                differences,
                unchecked,
                recordedAt,
                notificationId,
                error);
    }
}
