/**
 * Works out what needs a person, for the console, the alerts and the metrics alike. Not for users: it may change in any
 * release.
 */
@NullMarked
package pingpong.gateway.assessment.internal;

import org.jspecify.annotations.NullMarked;
