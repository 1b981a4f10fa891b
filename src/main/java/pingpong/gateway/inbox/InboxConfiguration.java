package pingpong.gateway.inbox;

import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.internal.FailedWrite;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.inbox.internal.Payloads;
import pingpong.gateway.tracing.internal.Tracing;

@Configuration(value = "gatewayInboxConfiguration", proxyBeanMethods = false)
public class InboxConfiguration {
    @Bean
    InboxQueue gatewayInboxQueue(Database database) {
        return new InboxQueue(database.work().sql());
    }

    @Bean
    Payloads gatewayPayloads(Database database) {
        return new Payloads(database.work().sql());
    }

    @Bean
    Inbox gatewayInbox(Database database, InboxQueue queue, Clock clock, Tracing tracing) {
        return new Inbox(database, queue, clock, tracing);
    }

    @Bean
    SharedCommit gatewaySharedCommit(
            Database database, InboxQueue queue, FailedWrite failedWrite, Clock clock, Tracing tracing) {
        return new SharedCommit(database, queue, failedWrite, clock, tracing);
    }
}
