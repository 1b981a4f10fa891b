package pingpong.gateway.signature;

import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A host and path that a request may have been signed for. */
record SignedAddress(String host, String path) {
    private static final Pattern FORWARDED_HOST = Pattern.compile("(?i)\\bhost=\"?([^\";,]{1,255})");

    static SignedAddress arrived(SignedRequest request) {
        return new SignedAddress(Objects.requireNonNullElse(request.header("host"), ""), request.path());
    }

    /** Where it arrived, and what the configured public addresses make of that. */
    static Set<SignedAddress> accepted(SignedRequest request, List<URI> publicUrls) {
        Set<SignedAddress> addresses = new LinkedHashSet<>();
        addresses.add(arrived(request));
        for (URI url : publicUrls) {
            String authority = url.getRawAuthority();
            for (String path : publicPaths(request, url.getRawPath().isEmpty() ? "/" : url.getRawPath())) {
                addresses.add(new SignedAddress(authority, path));
                addresses.add(new SignedAddress(authority.replaceFirst(":\\d+$", ""), path));
            }
        }
        return addresses;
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

    @Override
    public String toString() {
        return host + path;
    }
}
