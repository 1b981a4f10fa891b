/** Tells people and their tools how the gateway stands: gauges, health and alerts. */
@NullMarked
package pingpong.gateway.signals;

import org.jspecify.annotations.NullMarked;
