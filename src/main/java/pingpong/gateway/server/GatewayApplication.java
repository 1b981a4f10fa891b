package pingpong.gateway.server;

import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

/** The gateway as an application of its own: {@link GatewayAutoConfiguration} with {@link StandaloneDefaults}. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
public class GatewayApplication {}
