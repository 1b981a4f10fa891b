package pingpong.gateway.books.table;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Text;

/**
 * How the words of a file translate into the gateway's.
 *
 * @param fields for a heading, the field that its column holds
 * @param ignored the headings of columns to leave out; {@link #ALL_UNKNOWN} stands for all that name no field
 * @param statuses for a status as the file writes it, PingPong's; or the empty string for "no result yet"
 */
public record ColumnMapping(Map<String, String> fields, List<String> ignored, Map<String, String> statuses) {
    public static final String ALL_UNKNOWN = "*";
    public static final ColumnMapping NONE = new ColumnMapping(Map.of(), List.of(), Map.of());

    public ColumnMapping {
        fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
        ignored = List.copyOf(ignored);
        statuses = Collections.unmodifiableMap(new LinkedHashMap<>(statuses));
    }

    /** From the values of the parameters map, ignore and mapStatus. */
    public static ColumnMapping parse(List<String> map, List<String> ignore, List<String> mapStatus) {
        return new ColumnMapping(
                pairs("map", map, "<heading>:<field>, as in map=Reference:orderNo"),
                ignore.stream().map(String::strip).toList(),
                pairs("mapStatus", mapStatus, "<value>:<status>, as in mapStatus=Paid:SUCCESS"));
    }

    /** A heading may hold a colon, so the last one divides. */
    private static Map<String, String> pairs(String parameter, List<String> given, String form) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : given) {
            int colon = Math.max(pair.lastIndexOf(':'), pair.lastIndexOf('：'));
            String from = pair.substring(0, Math.max(colon, 0)).strip();
            if (from.isEmpty()) {
                throw Problem.malformed(parameter + " is '" + Text.line(pair, 60) + "'. Write it as " + form);
            }
            String to = pair.substring(colon + 1).strip();
            String earlier = pairs.put(from, to);
            if (earlier != null && !earlier.equals(to)) {
                throw Problem.malformed(parameter + " gives '" + Text.line(from, 60) + "' two meanings");
            }
        }
        return pairs;
    }
}
