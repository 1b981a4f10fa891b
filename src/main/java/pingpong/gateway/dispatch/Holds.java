package pingpong.gateway.dispatch;

import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.dispatch.internal.HoldActions;
import pingpong.gateway.order.internal.ExpectedVersion;

/** What an operator can do with a held notification. Retry and release ask for judging, which follows at once. */
public final class Holds {
    private final HoldActions actions;

    Holds(HoldActions actions) {
        this.actions = actions;
    }

    /** Has it judged again. This also takes a dismissal back. */
    public void retry(long id, Attribution by) {
        actions.apply(HoldActions.Verb.RETRY, id, by, ExpectedVersion.ANY, null);
    }

    /** Has it judged again without the one check that holds it. The release lapses if the order changes first. */
    public void release(long id, Attribution by) {
        actions.apply(HoldActions.Verb.RELEASE, id, by, ExpectedVersion.ANY, null);
    }

    public void dismiss(long id, Attribution by) {
        actions.apply(HoldActions.Verb.DISMISS, id, by, ExpectedVersion.ANY, null);
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void retry(long id, Act act) {
        retry(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void release(long id, Act act) {
        release(id, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void dismiss(long id, Act act) {
        dismiss(id, act.attribution());
    }
}
