package pingpong.gateway.receive.inbox;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.FailedWrite;
import pingpong.gateway.settings.tracing.Tracing;

@Configuration(value = "gatewayInboxConfiguration", proxyBeanMethods = false)
public class InboxConfiguration {
    @Bean
    Payloads gatewayPayloads(Database database) {
        return new Payloads(database.work().sql());
    }

    @Bean
    Inbox gatewayInbox(Database database, Catalog catalog, Tracing tracing) {
        return new Inbox(database, catalog, tracing);
    }

    @Bean
    StorePush gatewayStorePush(
            Database database, Inbox inbox, Catalog catalog, FailedWrite failedWrite, Tracing tracing) {
        return new StorePush(database, inbox, catalog, failedWrite, tracing);
    }
}
