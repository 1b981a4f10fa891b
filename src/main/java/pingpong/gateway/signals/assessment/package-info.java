/** Works out what needs a person, for the console, the alerts and the metrics alike. */
@NullMarked
package pingpong.gateway.signals.assessment;

import org.jspecify.annotations.NullMarked;
