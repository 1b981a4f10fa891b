/** Tries a catalogue and a router on the stored notifications, with no effect. */
@NullMarked
package pingpong.gateway.cli.preview;

import org.jspecify.annotations.NullMarked;
