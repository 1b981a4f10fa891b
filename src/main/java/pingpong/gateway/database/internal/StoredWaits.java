package pingpong.gateway.database.internal;

import java.util.List;

/**
 * An owner's statements that move its stored times back together with a clock, so that each wait keeps its length.
 * Every column that holds work back until some time needs one. {@link ClockWatch} runs those of all such beans.
 *
 * <p>A statement may use {@code :now}, the clock's new time, and {@code :step}, the interval by which it went back.
 *
 * @param byNodeClock for times that come from the {@link java.time.Clock} bean
 * @param byDatabaseClock for times that come from {@code now()} or {@code clock_timestamp()}
 */
public record StoredWaits(List<String> byNodeClock, List<String> byDatabaseClock) {}
