package pingpong.gateway.server.check;

import pingpong.gateway.problem.text.Text;

/** One thing that is wrong. Its text never holds an address or a secret. */
public record Finding(Place place, String problem, Stops stops) {
    /** The commands for which it is a fault. For the others it is a warning. */
    public enum Stops {
        BOTH,
        /** Something that a running gateway can wait for, or will find out for certain as it starts. */
        CHECK,
        /** Something that a build server which runs check is not expected to have. */
        SERVE,
        NEITHER
    }

    public boolean isFaultFor(Stops command) {
        return stops == Stops.BOTH || stops == command;
    }

    public String lineFor(Stops command) {
        return Text.line(place + ": " + (isFaultFor(command) ? "" : "warning: ") + problem, 600);
    }
}
