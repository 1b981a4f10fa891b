package pingpong.gateway.reconcile.client;

import java.time.Duration;
import java.time.Instant;
import java.util.regex.Pattern;

/** An access token, which is renewed when four fifths of its life have passed. */
record AccessToken(String value, Instant renewAt, Instant expiresAt) {
    private static final Pattern FITS_A_HEADER = Pattern.compile("[!-~]{1,8000}");

    static AccessToken lasting(String value, Instant now, Duration lifetime) {
        return new AccessToken(value, now.plus(lifetime.multipliedBy(4).dividedBy(5)), now.plus(lifetime));
    }

    static boolean isWellFormed(String value) {
        return FITS_A_HEADER.matcher(value).matches();
    }

    @Override
    public String toString() {
        return "AccessToken[expiresAt=" + expiresAt + "]";
    }
}
