package pingpong.gateway.reconcile;

import org.apache.camel.component.quartz.QuartzComponent;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.SimpleTrigger;
import org.quartz.Trigger;
import org.quartz.TriggerKey;
import org.quartz.impl.matchers.GroupMatcher;

/** Quartz waits for a time of the system's clock, so it would stand still for as long as that was set back. */
final class QuartzTriggers {
    private static final long SLACK_MILLIS = 2000;

    private final QuartzComponent quartz;

    QuartzTriggers(QuartzComponent quartz) {
        this.quartz = quartz;
    }

    /** Starts a trigger anew if its next firing is further off than its interval. That of a stopped route stays paused. */
    void restartStranded() {
        if (!quartz.isStarted()) {
            return;
        }
        Scheduler scheduler = quartz.getScheduler();
        try {
            for (TriggerKey key : scheduler.getTriggerKeys(GroupMatcher.anyTriggerGroup())) {
                if (scheduler.getTrigger(key) instanceof SimpleTrigger trigger
                        && isStranded(trigger)
                        && scheduler.getTriggerState(key) == Trigger.TriggerState.NORMAL) {
                    scheduler.rescheduleJob(
                            key, trigger.getTriggerBuilder().startNow().build());
                }
            }
        } catch (SchedulerException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isStranded(SimpleTrigger trigger) {
        return trigger.getNextFireTime() != null
                && trigger.getNextFireTime().toInstant().toEpochMilli()
                        > System.currentTimeMillis() + trigger.getRepeatInterval() + SLACK_MILLIS;
    }
}
