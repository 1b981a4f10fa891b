package pingpong.gateway.signals.assessment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;

/**
 * One thing that needs a person, however many notifications or deliveries it covers.
 *
 * @param subject the handler, route, node, kind or hold reason, or empty
 * @param since if its source cannot know, {@link Assessments} gives the time when this node first saw it
 * @param link the console's page about it, relative to the console's address
 * @param quietFor how long it must last before it is an alert
 */
public record Condition(
        ConditionName name,
        String subject,
        long count,
        @Nullable Instant since,
        Message text,
        Message remedy,
        String link,
        @JsonIgnore Duration quietFor) {

    static Condition of(ConditionName name, String subject, Message text, Message remedy) {
        return new Condition(name, subject, 1, null, text, remedy, "pingpong/overview", name.quietFor());
    }

    Condition counting(long number) {
        return new Condition(name, subject, number, since, text, remedy, link, quietFor);
    }

    Condition begunAt(@Nullable Instant start) {
        return new Condition(name, subject, count, start, text, remedy, link, quietFor);
    }

    Condition alertingAfter(Duration quiet) {
        return new Condition(name, subject, count, since, text, remedy, link, quiet);
    }

    /** @param parameters names and values */
    Condition shownAt(String page, String... parameters) {
        StringBuilder address = new StringBuilder("pingpong/").append(page);
        for (int i = 0; i < parameters.length; i += 2) {
            address.append(i == 0 ? '?' : '&')
                    .append(parameters[i])
                    .append('=')
                    .append(URLEncoder.encode(parameters[i + 1], UTF_8));
        }
        return new Condition(name, subject, count, since, text, remedy, address.toString(), quietFor);
    }

    @JsonProperty
    public ConditionName.Severity severity() {
        return name.severity();
    }

    @JsonProperty
    public String runbook() {
        return name.runbook();
    }

    public boolean alertsAt(Instant now) {
        return quietFor.isZero() || (since != null && !now.isBefore(since.plus(quietFor)));
    }
}
