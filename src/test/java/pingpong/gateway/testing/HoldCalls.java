package pingpong.gateway.testing;

import pingpong.gateway.audit.Attribution;
import pingpong.gateway.dispatch.holds.HoldActions;
import pingpong.gateway.order.ExpectedVersion;

/** An operator's actions on a held notification, for a test that does not go through the API. */
public record HoldCalls(HoldActions actions) {
    public void retry(long id, Attribution by) {
        apply(HoldActions.Verb.RETRY, id, by);
    }

    public void release(long id, Attribution by) {
        apply(HoldActions.Verb.RELEASE, id, by);
    }

    public void dismiss(long id, Attribution by) {
        apply(HoldActions.Verb.DISMISS, id, by);
    }

    private void apply(HoldActions.Verb verb, long id, Attribution by) {
        actions.apply(verb, id, by, ExpectedVersion.ANY, null);
    }
}
