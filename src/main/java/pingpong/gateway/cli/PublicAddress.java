package pingpong.gateway.cli;

import java.net.URI;
import java.util.List;
import pingpong.gateway.settings.InvalidSettings;

/** Keeps a made-up notification away from a gateway that PingPong can call, whose handlers are likely to be real. */
final class PublicAddress {
    private PublicAddress() {}

    static void refuse(List<?> publicUrls) {
        InvalidSettings.require(
                publicUrls.isEmpty(), refusal("The gateway has a public address (PINGPONG_PUBLIC_URLS)"));
    }

    static void refuseUnlessLocal(URI url) {
        String host = String.valueOf(url.getHost());
        InvalidSettings.require(
                host.matches("(?i)localhost|127(\\.\\d+){3}|\\[(0*:)+0*1]"),
                refusal("The address " + url.getScheme() + "://" + host + " is not this machine's loopback"));
    }

    private static String refusal(String cause) {
        return cause + ", so nothing was sent. A made-up result would reach the handlers and the books as a real one."
                + " If this is a test gateway, add --force";
    }
}
