package pingpong.gateway.order;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;
import pingpong.gateway.text.internal.WrittenTime;

/** Reads names, amounts and times as people and spreadsheets write them, and refuses what could mean two things. */
final class WrittenValue {
    private WrittenValue() {}

    /** "Client ID", "clientId" and "client_id" are one name. */
    static String name(String written) {
        return written.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    static String trimmed(String written) {
        return written.replaceAll("^[\\s\\h]+|(?<![\\s\\h])[\\s\\h]+$", "");
    }

    static String text(String name, String written) {
        if (written.matches("\\d(\\.\\d+)?E\\+\\d+")) {
            throw Problem.invalid(name + " is " + written + ": a spreadsheet has cut its digits off."
                    + " Format the column as text and export it again");
        }
        return written;
    }

    static String decimal(String name, String written) {
        String plain = written.replaceAll("(?<=\\d)[\\h'](?=\\d{3})", "");
        if (plain.matches("-?\\d{1,3}((,\\d{3})+\\.\\d+|(,\\d{3}){2,})")) {
            plain = plain.replace(",", "");
        } else if (plain.matches("-?(\\d{1,3}(\\.\\d{3})+,\\d+|\\d+,(\\d{1,2}|\\d{4,}))")) {
            plain = plain.replace(".", "").replace(',', '.');
        }
        if (Values.decimal(plain) == null) {
            throw Problem.invalid(name + " is '" + Text.line(written, 60)
                    + "', which is not plainly a decimal number. Write it like 1234.50");
        }
        return plain;
    }

    static Instant time(String written, @Nullable ZoneId zone) {
        String is = "placedAt is '" + Text.line(written, 60) + "'";
        return WrittenTime.parse(written)
                .orElseThrow(() -> Problem.invalid(
                        is + ". Write the year first, as in 2026-01-16T18:03:20+08:00, or give epoch milliseconds"))
                .in(zone)
                .orElseThrow(() -> Problem.invalid(is
                        + ", with no time zone. Add one, as in 2026-01-16T18:03:20+08:00, or give the import a zone"));
    }
}
