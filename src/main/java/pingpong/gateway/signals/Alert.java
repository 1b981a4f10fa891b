package pingpong.gateway.signals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that needs a person, however many notifications or deliveries it covers.
 *
 * @param subject the handler or the hold reason, or empty
 * @param count zero once it is over
 */
record Alert(String name, String subject, long count, String text) {
    private static final int FEWEST_REFUSALS = 3;

    /** Every alert that is firing. */
    static List<Alert> in(Survey survey, Duration longestWait) {
        List<Alert> all = new ArrayList<>();
        survey.held()
                .forEach((reason, count) ->
                        all.add(new Alert("HELD", reason, count, "Held as " + reason + ": " + count)));
        for (Survey.HandlerCounts handler : survey.handlers()) {
            String name = handler.name();
            all.add(new Alert("DEAD", name, handler.dead(), "Dead deliveries to " + name + ": " + handler.dead()));
            all.add(waiting(
                    "BACKLOG",
                    name,
                    "Deliveries waiting for " + name + (handler.paused() ? ", which is paused" : ""),
                    handler.pending(),
                    longestWait));
        }
        all.add(waiting("INBOX", "", "Notifications waiting to be judged", survey.inbox(), longestWait));
        all.add(new Alert("OVERDUE", "", survey.overdue(), "Orders with no result in time: " + survey.overdue()));
        long refused =
                survey.refused().values().stream().mapToLong(Long::longValue).sum();
        if (refused >= FEWEST_REFUSALS) {
            String causes = String.join(", ", survey.refused().keySet());
            all.add(new Alert(
                    "REFUSING",
                    "",
                    refused,
                    "Signed requests refused, and none accepted: " + refused + " (" + causes + ")"));
        }
        if (survey.setupFault() != null) {
            all.add(new Alert("POLLING", "", 1, "PingPong cannot be queried: " + survey.setupFault()));
        }
        if (survey.reloadError() != null) {
            all.add(new Alert("RELOAD", "", 1, "An edit of the routes was not applied: " + survey.reloadError()));
        }
        return all.stream().filter(Alert::isFiring).toList();
    }

    static Alert over(String name, String subject) {
        return new Alert(name, subject, 0, "Resolved: " + (name + " " + subject).strip());
    }

    boolean isFiring() {
        return count > 0;
    }

    private static Alert waiting(String name, String subject, String what, Survey.Queue queue, Duration longestWait) {
        return new Alert(
                name,
                subject,
                queue.oldest().compareTo(longestWait) > 0 ? queue.length() : 0,
                what + ": " + queue.length() + ", the oldest for "
                        + queue.oldest().toMinutes() + " min");
    }
}
