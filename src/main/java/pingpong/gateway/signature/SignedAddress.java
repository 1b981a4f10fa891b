package pingpong.gateway.signature;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;
import pingpong.gateway.problem.text.Text;

/** A host and path that a request may have been signed for. */
record SignedAddress(String host, String path) {
    private static final Pattern PORT = Pattern.compile(":\\d+$");
    private static final Pattern DEFAULT_PORT = Pattern.compile(":(443|80)$");
    private static final Pattern FORWARDED_HOST = Pattern.compile("(?i)\\bhost=\"?([^\";,]{1,255})");

    static SignedAddress arrived(SignedRequest request) {
        return new SignedAddress(Objects.requireNonNullElse(request.header("host"), ""), request.path());
    }

    /** Where it arrived, and what the configured public addresses make of that, with or without a default port. */
    static Set<SignedAddress> accepted(SignedRequest request, List<URI> publicUrls) {
        Set<SignedAddress> addresses = new LinkedHashSet<>();
        SignedAddress arrived = arrived(request);
        addresses.add(arrived);
        String host = DEFAULT_PORT.matcher(arrived.host).replaceFirst("");
        addAll(
                addresses,
                hasPort(host) ? List.of(host) : List.of(arrived.host, host, host + ":443", host + ":80"),
                arrived.path);
        for (URI url : publicUrls) {
            String authority = url.getRawAuthority();
            String otherSpelling = hasPort(authority)
                    ? PORT.matcher(authority).replaceFirst("")
                    : authority + ("https".equalsIgnoreCase(url.getScheme()) ? ":443" : ":80");
            for (String path : publicPaths(request, url.getRawPath().isEmpty() ? "/" : url.getRawPath())) {
                addAll(addresses, List.of(authority, otherSpelling), path);
            }
        }
        return addresses;
    }

    private static boolean hasPort(String host) {
        return PORT.matcher(host).find();
    }

    private static void addAll(Set<SignedAddress> addresses, List<String> hosts, String path) {
        for (String host : hosts) {
            addresses.add(new SignedAddress(host, path));
            addresses.add(new SignedAddress(host, decoded(path)));
        }
    }

    /** As a sender signs it who calls URI.getPath(). A line break must not add a line to the signed text. */
    private static String decoded(String path) {
        try {
            String decoded = StringUtils.uriDecode(path, UTF_8);
            return Text.isPrintable(decoded) ? decoded : path;
        } catch (IllegalArgumentException e) {
            return path;
        }
    }

    /** A proxy may put the receiving path in the prefix's place, strip the prefix, or leave the path alone. */
    private static List<String> publicPaths(SignedRequest request, String publicPath) {
        if (!publicPath.endsWith("/")) {
            return List.of(publicPath);
        }
        String prefix = publicPath.substring(0, publicPath.length() - 1);
        return Stream.of(
                        prefix + request.below(),
                        request.below().isEmpty() ? publicPath : prefix + request.below(),
                        prefix + request.path(),
                        request.path())
                .filter(path -> path.startsWith(publicPath) || path.equals(prefix))
                .toList();
    }

    /** What the forwarding headers claim. Anyone can send those, so this only ever explains a refusal. */
    static Set<SignedAddress> hinted(SignedRequest request) {
        SignedAddress arrived = arrived(request);
        Matcher forwarded = FORWARDED_HOST.matcher(Objects.requireNonNullElse(request.header("forwarded"), ""));
        String prefix = request.header("x-forwarded-prefix");
        List<String> hosts = Stream.of(
                        request.header("x-forwarded-host"), forwarded.find() ? forwarded.group(1) : null, arrived.host)
                .filter(Objects::nonNull)
                .map(host -> host.replaceFirst(",.*", "").strip())
                .toList();
        Set<SignedAddress> addresses = new LinkedHashSet<>();
        Stream.of(
                        request.header("x-original-uri"),
                        request.header("x-forwarded-uri"),
                        request.header("x-envoy-original-path"),
                        prefix == null ? null : prefix + arrived.path,
                        arrived.path)
                .filter(Objects::nonNull)
                .forEach(path ->
                        hosts.forEach(host -> addresses.add(new SignedAddress(host, path.replaceFirst("\\?.*", "")))));
        return addresses;
    }

    /** The entry of PINGPONG_PUBLIC_URLS that accepts it. For a per-order address, that is the one for all orders. */
    String publicAddress(SignedRequest request) {
        String below = request.below();
        return host
                + (!below.isEmpty() && path.endsWith(below)
                        ? path.substring(0, path.length() - below.length()) + "/"
                        : path);
    }

    @Override
    public String toString() {
        return host + path;
    }
}
