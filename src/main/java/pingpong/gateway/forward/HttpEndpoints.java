package pingpong.gateway.forward;

import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.component.http.HttpActivityListener;
import org.apache.camel.component.http.HttpEndpoint;
import org.apache.camel.spi.EndpointStrategy;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.impl.ChainElement;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpResponse;
import org.jspecify.annotations.Nullable;

/** Adds the gateway's steps to the client of every HTTP endpoint, since any of them may be called by a handler. */
final class HttpEndpoints implements EndpointStrategy {
    @Override
    public Endpoint registerEndpoint(String uri, Endpoint endpoint) {
        if (endpoint instanceof HttpEndpoint http && http.getClientBuilder() != null) {
            HostAlias alias = new HostAlias();
            http.getClientBuilder()
                    .addExecInterceptorFirst("gateway-hide", new HideRequest())
                    .addExecInterceptorBefore(ChainElement.CONNECT.name(), "gateway-host", alias)
                    .addRequestInterceptorLast(alias);
            // A context of the endpoint's own is shared by its calls, so it cannot tell whose exchange a call is.
            if (http.getHttpContext() == null) {
                http.getClientBuilder()
                        .addExecInterceptorBefore(
                                ChainElement.PROTOCOL.name(), "gateway-limits", new LimitedHttpCall(http));
                if (http.getHttpActivityListener() == null && !http.isLogHttpActivity()) {
                    http.setHttpActivityListener(new SilentListener());
                }
            }
        }
        return endpoint;
    }

    /** Camel sets this attribute for an endpoint that has an activity listener. */
    static @Nullable Exchange exchangeOf(ExecChain.Scope call) {
        return (Exchange) call.clientContext.getAttribute(Exchange.class.getName());
    }

    /** Only with a listener does Camel show the HTTP client the exchange. */
    private static final class SilentListener implements HttpActivityListener {
        @Override
        public void onRequestSubmitted(
                Object source, Exchange exchange, HttpHost host, HttpRequest request, HttpEntity body) {}

        @Override
        public void onResponseReceived(
                Object source,
                Exchange exchange,
                HttpHost host,
                HttpResponse response,
                HttpEntity body,
                long elapsed) {}
    }
}
