package pingpong.gateway.esb;

import org.apache.camel.Processor;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;

/** What {@link LibIT} packs into a jar, as a team would its own code. */
@AutoConfiguration
public class TeamsBeans {
    @Bean
    Processor stamp() {
        return exchange -> exchange.getMessage().setHeader("stamp", "from lib");
    }
}
