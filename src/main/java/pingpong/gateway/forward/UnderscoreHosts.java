package pingpong.gateway.forward;

import java.util.Map;
import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedCamelContext;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.http.base.HttpSendDynamicAware;
import org.apache.camel.impl.engine.DefaultFactoryFinder;
import org.apache.camel.impl.engine.DefaultFactoryFinderResolver;
import org.apache.camel.processor.SendDynamicAwareResolver;
import org.apache.camel.spi.ClassResolver;
import org.apache.camel.spi.ComponentResolver;
import org.apache.camel.spi.FactoryFinder;
import org.apache.camel.spi.FactoryFinderResolver;
import org.apache.camel.support.PluginHelper;

/** Gives a host its {@link HostAlias} in the two places where Camel reads a step's address. Other addresses pass as they are. */
final class UnderscoreHosts {
    private UnderscoreHosts() {}

    /** Call it before Camel first resolves an HTTP address. An application's own HTTP component stays in place. */
    public static void allowIn(CamelContext camel) {
        ExtendedCamelContext plugins = camel.getCamelContextExtension();
        ComponentResolver usual = PluginHelper.getComponentResolver(camel);
        plugins.addContextPlugin(
                ComponentResolver.class,
                (name, context) ->
                        name.matches("https?") && context.getRegistry().lookupByName(name) == null
                                ? new InSteps()
                                : usual.resolveComponent(name, context));
        if (PluginHelper.getFactoryFinderResolver(camel).getClass() == DefaultFactoryFinderResolver.class) {
            plugins.addContextPlugin(FactoryFinderResolver.class, new DynamicStepFinder());
        }
    }

    /** For {@code to} and its like. */
    public static final class InSteps extends HttpComponent {
        @Override
        protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters)
                throws Exception {
            return super.createEndpoint(HostAlias.encode(uri), HostAlias.encode(remaining), parameters);
        }
    }

    /** For {@code toD}, which takes an address apart before the component sees it. */
    public static final class InDynamicSteps extends HttpSendDynamicAware {
        @Override
        public DynamicAwareEntry prepare(Exchange exchange, String uri, String originalUri) throws Exception {
            return super.prepare(exchange, HostAlias.encode(uri), originalUri);
        }
    }

    private static final class DynamicStepFinder extends DefaultFactoryFinderResolver {
        @Override
        public FactoryFinder resolveFactoryFinder(ClassResolver classes, String path) {
            if (!path.equals(SendDynamicAwareResolver.RESOURCE_PATH)) {
                return super.resolveFactoryFinder(classes, path);
            }
            return new DefaultFactoryFinder(classes, path) {
                @Override
                public Optional<Class<?>> findClass(String scheme) {
                    return scheme.matches("https?") ? Optional.of(InDynamicSteps.class) : super.findClass(scheme);
                }
            };
        }
    }
}
