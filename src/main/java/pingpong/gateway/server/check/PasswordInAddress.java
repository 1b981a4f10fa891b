package pingpong.gateway.server.check;

import java.util.regex.Pattern;

/** The HTTP client refuses every call to an address with user:password@. Only GATEWAY_FORWARD_TO may have one. */
final class PasswordInAddress {
    /** An @ before the path, or after a "port" that is no number: a password may have a slash. */
    private static final Pattern WITH_USER = Pattern.compile("(?is)https?:/*+(?:[^/]*|[^/:{\\[]*:\\d*[^\\d/${].*)@.*");

    private PasswordInAddress() {}

    /** A gateway still starts, since its other handlers work and this one's deliveries wait. */
    static void check(EndpointUri step, Findings findings) {
        if (WITH_USER.matcher(step.base()).matches()) {
            findings.add(
                    step.place(),
                    "An HTTP step cannot have user:password@ in its address. Give it the parameters authUsername,"
                            + " authPassword: \"RAW({{my.password}})\" and authenticationPreemptive: true.",
                    Finding.Stops.CHECK);
        }
    }
}
