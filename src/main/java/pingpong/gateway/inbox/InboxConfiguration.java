package pingpong.gateway.inbox;

import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.internal.FailedWrite;
import pingpong.gateway.inbox.internal.Payloads;
import pingpong.gateway.tracing.internal.Tracing;

@Configuration(value = "gatewayInboxConfiguration", proxyBeanMethods = false)
public class InboxConfiguration {
    @Bean
    Payloads gatewayPayloads(Database database) {
        return new Payloads(database.work().sql());
    }

    @Bean
    Inbox gatewayInbox(Database database, Catalog catalog, Clock clock, Tracing tracing) {
        return new Inbox(database, catalog, clock, tracing);
    }

    @Bean
    StorePush gatewayStorePush(
            Database database, Inbox inbox, Catalog catalog, FailedWrite failedWrite, Clock clock, Tracing tracing) {
        return new StorePush(database, inbox, catalog, failedWrite, clock, tracing);
    }
}
