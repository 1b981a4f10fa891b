package pingpong.gateway.console.view;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Json;

final class Columns {
    private Columns() {}

    static @Nullable Map<String, String> fields(ResultSet row, String column) throws SQLException {
        String json = row.getString(column);
        return json == null ? null : Json.strings(json);
    }
}
