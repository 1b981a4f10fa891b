package pingpong.gateway.forward;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.component.http.HttpEndpointConfigurer;
import org.springframework.web.util.UriUtils;

/**
 * An HTTP address parted from the Camel options in its query. Camel would decode the address and encode it anew, which
 * turns a token's %2B into a space.
 */
public record WebAddress(URI address, String options) {
    private static final Pattern NOT_IN_A_URI = Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]+");
    private static final Pattern READ_BY_COMPONENT =
            Pattern.compile("http(Client|Connection)\\..+|(connect|connectionRequest|response|so)Timeout");

    static WebAddress of(String written) {
        String[] parts = written.split("\\?", 2);
        Map<Boolean, String> query = Stream.of(parts.length > 1 ? parts[1].split("&") : new String[0])
                .filter(parameter -> !parameter.isEmpty())
                .collect(partitioningBy(WebAddress::isOption, joining("&")));
        String own = query.getOrDefault(false, "");
        String address = own.isEmpty() ? parts[0] : parts[0] + "?" + own;
        return new WebAddress(
                URI.create(NOT_IN_A_URI.matcher(address).replaceAll(text -> UriUtils.encode(text.group(), UTF_8))),
                query.getOrDefault(true, ""));
    }

    /** Whether Camel reads this parameter itself. It sends any other as the query. */
    public static boolean isOption(String parameter) {
        String name = parameter.replaceFirst("=.*", "");
        return READ_BY_COMPONENT.matcher(name).matches()
                || new HttpEndpointConfigurer().getOptionType(name, false) != null;
    }
}
