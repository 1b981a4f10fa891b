package pingpong.gateway.forward.internal;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.HttpRoute;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.classic.ExecChainHandler;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.net.URIAuthority;

/**
 * Camel reads addresses with {@link java.net.URI}, which finds no host in a name with an underscore. Such a name passes
 * through Camel under an alias, and this step of the HTTP client turns it back just before it connects.
 */
public final class HostAlias implements ExecChainHandler {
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
        URIAuthority authority =
                new URIAuthority(host.getHostName(), request.getAuthority().getPort());
        request.setAuthority(authority);
        // Camel quotes the original request in its failures.
        scope.originalRequest.setAuthority(authority);
        return chain.proceed(
                request,
                new ExecChain.Scope(
                        scope.exchangeId, route, scope.originalRequest, scope.execRuntime, scope.clientContext));
    }
}
