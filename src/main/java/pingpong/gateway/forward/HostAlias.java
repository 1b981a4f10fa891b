package pingpong.gateway.forward;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.HttpRoute;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.classic.ExecChainHandler;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.EntityDetails;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpRequestInterceptor;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.net.URIAuthority;
import org.jspecify.annotations.Nullable;

/**
 * Camel reads addresses with {@link java.net.URI}, which finds no host in a name with an underscore. Such a name passes
 * through Camel under an alias, and this step of the HTTP client turns it back just before it connects.
 */
final class HostAlias implements ExecChainHandler, HttpRequestInterceptor {
    private static final String UNDERSCORE = "x--underscore--x";
    private static final Pattern HOST = Pattern.compile("^((?i:https?:/*)*(?:[^/?]*@)?)([^/?:]*)");

    /** The address, with or without its scheme, with an alias for its host if that needs one. */
    public static String encode(String address) {
        return HOST.matcher(address)
                .replaceFirst(parts ->
                        Matcher.quoteReplacement(parts.group(1) + parts.group(2).replace("_", UNDERSCORE)));
    }

    static String decode(String text) {
        return text.replace(UNDERSCORE, "_");
    }

    @Override
    public ClassicHttpResponse execute(ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
            throws IOException, HttpException {
        HttpRoute aliased = scope.route;
        HttpHost alias = aliased.getTargetHost();
        if (!alias.getHostName().contains(UNDERSCORE)) {
            return chain.proceed(request, scope);
        }
        HttpHost host = new HttpHost(alias.getSchemeName(), decode(alias.getHostName()), alias.getPort());
        HttpRoute route = aliased.getProxyHost() == null
                ? new HttpRoute(host, aliased.getLocalAddress(), aliased.isSecure())
                : new HttpRoute(host, aliased.getLocalAddress(), aliased.getProxyHost(), aliased.isSecure());
        return chain.proceed(
                request,
                new ExecChain.Scope(
                        scope.exchangeId, route, scope.originalRequest, scope.execRuntime, scope.clientContext));
    }

    /** The request keeps the alias until it is written, because Camel gives an OAuth2 token only to the host it knows. */
    @Override
    public void process(HttpRequest request, @Nullable EntityDetails body, HttpContext context) {
        URIAuthority alias = request.getAuthority();
        if (alias != null && alias.getHostName().contains(UNDERSCORE)) {
            request.setAuthority(new URIAuthority(decode(alias.getHostName()), alias.getPort()));
            Header host = request.getFirstHeader(HttpHeaders.HOST);
            if (host != null) {
                request.setHeader(HttpHeaders.HOST, decode(host.getValue()));
            }
        }
    }
}
