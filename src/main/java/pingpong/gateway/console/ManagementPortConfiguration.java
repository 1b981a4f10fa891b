package pingpong.gateway.console;

import org.springframework.boot.actuate.autoconfigure.web.ManagementContextConfiguration;
import org.springframework.boot.actuate.autoconfigure.web.ManagementContextType;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Import;
import pingpong.gateway.console.access.AccessConfiguration;
import pingpong.gateway.console.api.ApiConfiguration;
import pingpong.gateway.console.hawtio.HawtioConfiguration;

/** Spring Boot loads this into the management port's own context, so that none of it exists on the public port. */
@ManagementContextConfiguration(value = ManagementContextType.CHILD, proxyBeanMethods = false)
@ConditionalOnBooleanProperty("gateway.console.enabled")
@Import({AccessConfiguration.class, HawtioConfiguration.class, ApiConfiguration.class})
public class ManagementPortConfiguration {}
