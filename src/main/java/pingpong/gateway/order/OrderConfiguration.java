package pingpong.gateway.order;

import java.time.Clock;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.Policy;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.settings.PingPongSettings;

@Configuration(value = "gatewayOrderConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(OrderSettings.class)
public class OrderConfiguration {
    @Bean
    Results gatewayResults(Database database, PingPongSettings application, Clock clock) {
        return new Results(database.work().sql(), application.appId(), clock);
    }

    @Bean
    Orders gatewayOrders(Database database, Results results, Clock clock) {
        return new Orders(database.work().sql(), results, clock);
    }

    @Bean
    RegistrationReader gatewayRegistrationReader(Catalog catalog, Clock clock) {
        return new RegistrationReader(catalog, clock);
    }

    @Bean
    ApplyRegistration gatewayApplyRegistration(
            Orders orders, Results results, Inbox inbox, Database database, OrderSettings settings, Clock clock) {
        return new ApplyRegistration(
                orders,
                results,
                inbox,
                SharedEntityManagerCreator.createSharedEntityManager(database.entities()),
                settings,
                clock);
    }

    @Bean
    RegistrationSteps gatewayRegistrationSteps(RegistrationReader reader, ApplyRegistration apply) {
        return new RegistrationSteps(reader, apply);
    }

    @Bean
    Policy gatewayTransaction(Database database) {
        return new InTransaction(database.work());
    }

    @Bean
    Registrations gatewayRegistrations(
            @Lazy ProducerTemplate camel, ApplyRegistration apply, Database database, AuditTrail audit) {
        return new Registrations(camel, apply, database.work(), audit);
    }

    @Bean
    OrderImport gatewayOrderImport(
            Catalog catalog, RegistrationReader reader, Registrations registrations, Database database) {
        return new OrderImport(catalog, reader, registrations, database.work());
    }

    @Bean
    Lookups gatewayLookups(Database database, Orders orders, Inbox inbox, Clock clock) {
        return new Lookups(database.work(), orders, inbox, clock);
    }
}
