package pingpong.gateway.settings;

import java.util.Objects;

/** The release that is running. */
public final class GatewayVersion {
    private GatewayVersion() {}

    /** From the jar's manifest. Classes that were never packaged belong to no release. */
    public static String current() {
        return Objects.requireNonNullElse(GatewayVersion.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
