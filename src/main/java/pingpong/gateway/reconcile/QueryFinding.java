package pingpong.gateway.reconcile;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.reconcile.client.NoAnswer;
import pingpong.gateway.reconcile.client.QueryOutcome;

/**
 * What one query found.
 *
 * @param detail the status answered, or the fault in plain words
 * @param pause how long all queries should wait
 * @param answer the whole body, if it names the order asked about
 * @param isResult whether the answer's status is a result
 */
@SuppressWarnings("ArrayRecordComponent")
record QueryFinding(
        Claim claim, QueryOutcome outcome, Message detail, Duration pause, byte @Nullable [] answer, boolean isResult) {

    static QueryFinding of(Claim claim, NoAnswer fault) {
        return new QueryFinding(claim, fault.queryOutcome(), fault.detail(), fault.pause(), null, false);
    }

    /** An answer about the right order is kept even if it cannot be read, so that it is held where people look. */
    static QueryFinding of(Claim claim, byte[] answer) {
        Kind kind = claim.kind();
        try {
            Report report = kind.read(kind.settings().eventTypes().get(0), Source.QUERY, Envelope.answerData(answer));
            boolean isResult = kind.isResult(report.status());
            return about(
                    report.order(),
                    new QueryFinding(
                            claim,
                            QueryOutcome.ANSWERED,
                            Message.verbatim(report.status()),
                            Duration.ZERO,
                            answer,
                            isResult));
        } catch (Unreadable e) {
            Message detail =
                    ReconcileMessages.ANSWER_UNREADABLE.with(e.message().line(300));
            return about(
                    e.order(), new QueryFinding(claim, QueryOutcome.ANSWERED, detail, Duration.ZERO, answer, false));
        }
    }

    private static QueryFinding about(@Nullable OrderKey named, QueryFinding finding) {
        if (finding.claim.order().equals(named)) {
            return finding;
        }
        Message detail = named == null
                ? finding.detail
                : DispatchMessages.ANSWER_ABOUT_OTHER_ORDER.with(Text.line(named.orderNo(), 200));
        return of(finding.claim, new NoAnswer(QueryOutcome.FAILED, detail));
    }

    @Override
    public String toString() {
        return claim + ": " + outcome;
    }
}
