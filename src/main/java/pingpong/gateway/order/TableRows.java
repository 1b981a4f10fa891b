package pingpong.gateway.order;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.table.internal.RowPlace;
import pingpong.gateway.table.internal.TableReader;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

record TableRows(TableReader table) implements ImportRows {
    @Override
    public @Nullable JsonNode next() throws IOException {
        Map<String, String> values = table.next();
        return values == null ? null : Json.EXACT.valueToTree(values);
    }

    @Override
    public RowPlace place() {
        return table.place();
    }

    @Override
    public List<String> ignored() {
        return table.ignored();
    }

    @Override
    public void close() throws IOException {
        table.close();
    }
}
