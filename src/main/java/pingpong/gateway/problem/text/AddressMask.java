package pingpong.gateway.problem.text;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts each address in an error's text down to its host. A token may be anywhere else in it: path, option or user. */
public final class AddressMask {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(://|\\bhttps?:(?!//)/?|\\bjdbc:\\w++:(?![\\w:]*//))([^\\s\"<>]+)");
    private static final Pattern HOST =
            Pattern.compile("(?:[^/?#]*@)?((?:\\[[\\p{XDigit}:.]+]|[^/?#;@:=,)\\]]*)(?::\\d+)?)(.*?)([.,:)\\]']*)");

    /** Options that stand apart from their address, as Camel and the drivers quote them. */
    private static final Pattern QUERY = Pattern.compile("(?<=\\S)\\?[^\\s\\]=]+=[^\\s\\]]*");

    private static final Pattern UNKNOWN_OPTIONS = Pattern.compile("(?<=Unknown parameters=\\[\\{).*");
    private static final Pattern VALUE = Pattern.compile("=.*?(?=, [\\w.-]+=|}]$|$)");
    private static final Pattern NAMED_SECRET = Pattern.compile(
            "(?i)((?:password|pwd|secret|token)=|redirectLocation: (?!https?://))(?:\"[^\"]*\"|'[^']*'|(?!…)\\S+)");

    private AddressMask() {}

    public static String apply(String text) {
        String masked = ADDRESS.matcher(text).replaceAll(address -> Matcher.quoteReplacement(cut(address)));
        masked = QUERY.matcher(masked).replaceAll("");
        masked = NAMED_SECRET.matcher(masked).replaceAll("$1…");
        return UNKNOWN_OPTIONS
                .matcher(masked)
                .replaceAll(options ->
                        Matcher.quoteReplacement(VALUE.matcher(options.group()).replaceAll("=…")));
    }

    private static String cut(MatchResult address) {
        Matcher parts = HOST.matcher(address.group(2));
        // With an @ further on, what looks like the host may be a user and the start of a password.
        boolean hasHost = address.group(1).equals("://")
                && parts.matches()
                && !parts.group(2).contains("@");
        return address.group(1) + (hasHost ? parts.group(1) + parts.group(3) : "…");
    }
}
