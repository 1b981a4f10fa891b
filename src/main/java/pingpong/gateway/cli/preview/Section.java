package pingpong.gateway.cli.preview;

import java.io.PrintWriter;
import java.util.List;

/**
 * One part of the output.
 *
 * @param unchanged the sentence about those that are not listed, or empty
 */
record Section(String title, List<Change> changes, String unchanged) {

    void print(PrintWriter out) {
        out.println(title);
        for (Change.Type type : Change.Type.values()) {
            List<Change> ofType = changes.stream()
                    .filter(change -> change.type() == type)
                    .sorted(Change.BY_ORDER_NUMBER)
                    .toList();
            if (!ofType.isEmpty()) {
                out.println("  " + type.heading + ": " + ofType.size());
                ofType.forEach(change -> out.println("    " + change.line()));
            }
        }
        if (!unchanged.isEmpty()) {
            out.println("  " + unchanged);
        }
    }
}
