package pingpong.gateway.receive;

import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * A per-order address may hold any order number, and Tomcat refuses some of them before a filter sees the request.
 * That protects what is served by its path, so it stays as it is on a port that is shared with an application.
 */
@Configuration(value = "gatewayAnyPathOnTomcat", proxyBeanMethods = false)
@ConditionalOnClass(TomcatServletWebServerFactory.class)
@ConditionalOnBooleanProperty("gateway.receive.exclusive")
class AnyPathOnTomcat {
    @Bean
    static WebServerFactoryCustomizer<TomcatServletWebServerFactory> gatewayAnyPath() {
        return tomcat -> tomcat.addConnectorCustomizers(connector -> {
            connector.setEncodedSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
            connector.setEncodedReverseSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
            // Any bytes are valid in this charset. The gateway reads only the path as it was sent.
            connector.setURIEncoding("ISO-8859-1");
            connector.setProperty("relaxedPathChars", "[]{}|^`");
            connector.setProperty("relaxedQueryChars", "[]{}|^`");
        });
    }
}
