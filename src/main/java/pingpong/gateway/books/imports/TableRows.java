package pingpong.gateway.books.imports;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.RowPlace;
import pingpong.gateway.books.table.TableReader;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;
import tools.jackson.databind.JsonNode;

final class TableRows implements ImportRows {
    private final TableReader table;
    private final StatusColumn status;
    private List<String> checked = List.of();

    private TableRows(TableReader table, StatusColumn status) {
        this.table = table;
        this.status = status;
    }

    /** A Problem refuses the whole file. */
    static TableRows of(TableReader table, StatusColumn status) throws IOException {
        TableRows rows = new TableRows(table, status);
        try {
            rows.checkHeadings();
            return rows;
        } catch (Problem e) {
            table.close();
            throw e;
        }
    }

    @Override
    public @Nullable JsonNode next() throws IOException {
        Map<String, String> values = table.next();
        if (values == null) {
            return null;
        }
        checkHeadings();
        return Json.EXACT.valueToTree(values);
    }

    /** Each sheet has its own. */
    private void checkHeadings() {
        if (!table.headings().equals(checked)) {
            status.requireNotDropped(table.headings());
            checked = table.headings();
        }
    }

    @Override
    public RowPlace place() {
        return table.place();
    }

    @Override
    public List<Message> ignored() {
        return table.ignored();
    }

    @Override
    public void close() throws IOException {
        table.close();
    }
}
