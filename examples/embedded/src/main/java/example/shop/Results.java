package example.shop;

import org.apache.camel.builder.RouteBuilder;
import org.springframework.stereotype.Component;

/** Takes the place of the gateway's own handler of that name. */
@Component
class Results extends RouteBuilder {
    @Override
    public void configure() {
        from("handler:accounts?transacted={{shop.shares-database:true}}")
                .routeId("settle-application")
                .bean(Applications.class, "settle");
    }
}
