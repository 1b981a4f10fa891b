package pingpong.gateway.problem.text;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Pattern;

/** A header's date, in HTTP's three forms or as a Java program in an English or Chinese locale writes it. */
public final class HttpDate {
    private static final int LONGEST = 100;

    private static final Pattern WEEKDAY =
            Pattern.compile("(?i)^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:星期|周).)\\.?,? ?");
    private static final Pattern ZONE_NAME = Pattern.compile("(?<=\\d) [A-Za-z][A-Za-z/_ ]*$");

    /** Those with a zone stand first. yy reads a year of four digits too. */
    private static final List<String> PATTERNS = List.of(
            "d MMM yy H:m:s z",
            "d MMM yy H:m:s XXX",
            "d MMM yy H:m:s X",
            "d MMM yy H:m:s.S z",
            "d-MMM-yy H:m:s z",
            "MMM d H:m:s z yy",
            "MMM d H:m:s XXX yy",
            "MMM d H:m:s X yy",
            "yyyy-M-d H:m:s z",
            "MMM d yy h:m:s a z",
            "d MMM yy H:m:s",
            "d-MMM-yy H:m:s",
            "MMM d H:m:s yy",
            "MMM d yy h:m:s a");

    private HttpDate() {}

    /** A time with no zone, or with one whose name is unknown, counts as UTC. CST is China's. */
    public static Optional<Instant> parse(String header) {
        if (header.length() > LONGEST) {
            return Optional.empty();
        }
        try {
            return Optional.of(RFC_1123_DATE_TIME.parse(header, Instant::from));
        } catch (DateTimeParseException e) {
            String date =
                    WEEKDAY.matcher(header.replaceAll("\\h+", " ").strip()).replaceFirst("");
            return read(date).or(() -> read(ZONE_NAME.matcher(date).replaceFirst("")));
        }
    }

    private static Optional<Instant> read(String date) {
        String plain = date.replaceAll(",|(?<=[a-z])\\.| at(?= )", "")
                .replace("Sept ", "Sep ")
                .replaceFirst("(?:GMT|UTC)(?=[+-])", "")
                .replaceFirst("(?<= [+-])(?=\\d\\b)", "0");
        Locale locale = plain.contains("月") ? Locale.CHINA : Locale.US;
        return WrittenTime.parse(date)
                .flatMap(time -> time.in(ZoneOffset.UTC))
                .or(() -> PATTERNS.stream()
                        .flatMap(pattern -> read(plain, pattern, locale).stream())
                        .findFirst());
    }

    /** SimpleDateFormat knows long and short names alike, and prefers its own zone for a name that several have. */
    private static Optional<Instant> read(String date, String pattern, Locale locale) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
        format.setLenient(false);
        format.setTimeZone(TimeZone.getTimeZone(pattern.contains("z") ? "Asia/Shanghai" : "UTC"));
        ParsePosition end = new ParsePosition(0);
        return Optional.ofNullable(format.parse(date, end))
                .filter(time -> end.getIndex() == date.length())
                .map(Date::toInstant);
    }
}
