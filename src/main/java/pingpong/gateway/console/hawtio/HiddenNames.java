package pingpong.gateway.console.hawtio;

import org.jolokia.server.core.request.JolokiaReadRequest;
import org.jolokia.server.core.request.JolokiaRequest;
import org.jolokia.server.core.service.request.AbstractRequestHandler;

/**
 * Refuses a read whose pattern could fit a hidden MBean. Jolokia would withhold its attributes but give its name, in
 * the answer or the error, and an endpoint's name is its resolved address.
 */
final class HiddenNames extends AbstractRequestHandler {
    private final JolokiaPolicy policy;

    HiddenNames(JolokiaPolicy policy) {
        super("hidden", 0);
        this.policy = policy;
    }

    @Override
    public boolean canHandle(JolokiaRequest request) {
        return request instanceof JolokiaReadRequest read && policy.isObjectNameHidden(read.getObjectName());
    }

    @Override
    public <R extends JolokiaRequest> Object handleRequest(R request, Object resultSoFar) {
        throw new SecurityException(
                "Only org.apache.camel can be read, with a type of context, routes, processors or steps");
    }
}
