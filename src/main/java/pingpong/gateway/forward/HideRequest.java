package pingpong.gateway.forward;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.classic.ExecChainHandler;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.net.PercentCodec;
import org.apache.hc.core5.net.URIAuthority;
import pingpong.gateway.handler.CallLimits;

/** Keeps the address and credentials of a handler's HTTP call out of its failure. It is the client's outermost step. */
final class HideRequest implements ExecChainHandler {
    private static final Pattern CREDENTIAL = Pattern.compile("(?i)auth|token|key|secret|passw|cookie");

    /** A slash, or the name of a query's parameter. */
    private static final Pattern BETWEEN_VALUES = Pattern.compile("/|[?&;](?:[^?&;=]*=)?");

    /** Shorter parts stay, so that the text can be read. A short token is still hidden as part of its whole path. */
    private static final int SHORTEST_PART = 8;

    private static final int SHORTEST_WHOLE = 4;

    @Override
    public ClassicHttpResponse execute(ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
            throws IOException, HttpException {
        Exchange exchange = HttpEndpoints.exchangeOf(scope);
        CallLimits limits = exchange == null ? null : CallLimits.of(exchange);
        ClassicHttpResponse response = chain.proceed(request, scope);
        // Camel quotes the original request in its exception, which a route's own error handler may log.
        HttpRequest quoted = scope.originalRequest;
        URIAuthority authority = quoted.getAuthority();
        if (authority != null) {
            quoted.setAuthority(new URIAuthority(HostAlias.decode(authority.getHostName()), authority.getPort()));
        }
        if (exchange != null && limits != null) {
            Object orderNo = exchange.getMessage().getHeader("orderNo");
            String target = Objects.toString(quoted.getPath(), "");
            Header[] headers = Objects.requireNonNullElse(scope.clientContext.getRequest(), request)
                    .getHeaders();
            limits.secrets()
                    .add(() ->
                            Stream.concat(inAddress(target), inHeaders(headers)).filter(text -> !text.equals(orderNo)));
            quoted.setPath("");
        }
        return response;
    }

    private static Stream<String> inAddress(String target) {
        return Stream.concat(
                        Stream.of(target, target.split("\\?", 2)[0]).filter(whole -> whole.length() >= SHORTEST_WHOLE),
                        BETWEEN_VALUES.splitAsStream(target).filter(part -> part.length() >= SHORTEST_PART))
                .flatMap(text -> Stream.of(text, PercentCodec.decode(text, UTF_8)));
    }

    /** Without a scheme such as Bearer. */
    private static Stream<String> inHeaders(Header[] headers) {
        return Stream.of(headers)
                .filter(header -> CREDENTIAL.matcher(header.getName()).find())
                .map(header -> Objects.toString(header.getValue(), "").replaceFirst("^\\w+ ", ""))
                .filter(value -> value.length() >= SHORTEST_WHOLE);
    }
}
