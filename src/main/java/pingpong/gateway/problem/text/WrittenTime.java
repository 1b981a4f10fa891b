package pingpong.gateway.problem.text;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A time as people, spreadsheets and programs write it: with the year first, or counted from 1970. This is the one
 * reader of times in registrations, imports and the API's filters.
 *
 * @param offset null if the text names none
 */
public record WrittenTime(LocalDateTime local, @Nullable ZoneOffset offset, Precision precision) {
    private static final int LONGEST = 100;

    /** Ten digits that begin with 2 could be seconds since 1970, or a date and an hour. */
    private static final Pattern EPOCH = Pattern.compile("1\\d{9}|[1-9]\\d{12}");

    private static final Pattern COMPACT_DATE = Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)(?=$|[T Z+-]|\\d{4})[T ]?");
    private static final Pattern COMPACT_TIME =
            Pattern.compile("(?<=^.{10}[T ])(\\d\\d)(\\d\\d)(?:(\\d\\d)(\\d{3})?)?(?!\\d)");

    /** An underscore stands for a space. */
    private static final Pattern YEAR_FIRST =
            Pattern.compile("""
            (?<year>\\d{4}) _?[-/.年]_? (?<month>\\d\\d?) _?[-/.月]_? (?<day>\\d\\d?) (?!\\d) _?[日号]?
            (?:_?(?:星期|周)[一二三四五六日天])?
            (?: _?[T,]?_? (?<half>上午|下午)?_? (?<hour>\\d\\d?) [:时点] (?<minute>\\d\\d?)
                (?: [:分] (?<second>\\d\\d?) (?:[.,](?<fraction>\\d{0,9}))? 秒? | 分 )?
                (?: _?(?<laterHalf>[AP]M|上午|下午) )? )?
            _?(?<utc>Z|UTC|GMT)?
            (?: (?<sign>[+-]) (?<offset>\\d\\d?|\\d{4}|\\d\\d?:\\d\\d|\\d\\d:\\d\\d:\\d\\d) (?:\\[[^\\]]+\\])? | (?<=Z)\\[[^\\]]+\\] )?
            """.replaceAll("\\s", "").replace('_', ' '));

    public enum Precision {
        DAY,
        MINUTE_OR_SECOND,
        MILLISECOND
    }

    /** Empty if the text is no time, or could be more than one. */
    public static Optional<WrittenTime> parse(String written) {
        if (written.length() > LONGEST) {
            return Optional.empty();
        }
        String text = FullWidth.toAscii(written).replaceAll("\\h+", " ").strip().toUpperCase(Locale.ROOT);
        if (EPOCH.matcher(text).matches()) {
            return Optional.of(sinceEpoch(text));
        }
        Matcher parts = YEAR_FIRST.matcher(withSeparators(text));
        try {
            return parts.matches() ? Optional.of(of(parts)) : Optional.empty();
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /**
     * The instant, with {@code zone} for a time that names none. A date begins at midnight. Empty if there is no zone,
     * or if its clocks skipped or repeated this time.
     */
    public Optional<Instant> in(@Nullable ZoneId zone) {
        ZoneId known = offset != null ? offset : zone;
        if (known == null) {
            return Optional.empty();
        }
        if (precision == Precision.DAY) {
            return Optional.of(local.toLocalDate().atStartOfDay(known).toInstant());
        }
        List<ZoneOffset> offsets = known.getRules().getValidOffsets(local);
        return offsets.size() == 1 ? Optional.of(local.toInstant(offsets.get(0))) : Optional.empty();
    }

    private static WrittenTime sinceEpoch(String digits) {
        boolean seconds = digits.length() == 10;
        Instant instant = Instant.ofEpochMilli(Long.parseLong(digits) * (seconds ? 1000 : 1));
        return new WrittenTime(
                LocalDateTime.ofInstant(instant, ZoneOffset.UTC),
                ZoneOffset.UTC,
                seconds ? Precision.MINUTE_OR_SECOND : Precision.MILLISECOND);
    }

    /** 202601161803 is 2026-01-16 18:03. */
    private static String withSeparators(String text) {
        return COMPACT_TIME
                .matcher(COMPACT_DATE.matcher(text).replaceFirst("$1-$2-$3 "))
                .replaceFirst(
                        time -> "$1:$2" + (time.group(3) == null ? "" : ":$3") + (time.group(4) == null ? "" : ".$4"));
    }

    private static WrittenTime of(Matcher parts) {
        LocalDate date = LocalDate.of(number(parts, "year"), number(parts, "month"), number(parts, "day"));
        if (parts.group("hour") == null) {
            return new WrittenTime(date.atStartOfDay(), offset(parts), Precision.DAY);
        }
        String fraction = requireNonNullElse(parts.group("fraction"), "");
        int nanos = Integer.parseInt((fraction + "000000000").substring(0, 9));
        return new WrittenTime(
                date.atTime(LocalTime.of(hour(parts), number(parts, "minute"), number(parts, "second"), nanos)),
                offset(parts),
                fraction.length() >= 3 ? Precision.MILLISECOND : Precision.MINUTE_OR_SECOND);
    }

    private static int hour(Matcher parts) {
        int hour = number(parts, "hour");
        String half = parts.group("half") != null ? parts.group("half") : parts.group("laterHalf");
        if (half == null) {
            return hour;
        }
        boolean afternoon = half.equals("PM") || half.equals("下午");
        if (hour > (afternoon ? 23 : 12) || (afternoon && hour == 0)) {
            throw new DateTimeException("The hour is not in that half of the day");
        }
        return hour % 12 + (afternoon ? 12 : 0);
    }

    private static @Nullable ZoneOffset offset(Matcher parts) {
        if (parts.group("offset") != null) {
            return ZoneOffset.of(parts.group("sign") + parts.group("offset").replaceFirst("^(?=\\d:)", "0"));
        }
        return parts.group("utc") == null ? null : ZoneOffset.UTC;
    }

    private static int number(Matcher parts, String name) {
        return Integer.parseInt(requireNonNullElse(parts.group(name), "0"));
    }
}
