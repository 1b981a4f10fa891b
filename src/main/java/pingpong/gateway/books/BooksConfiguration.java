package pingpong.gateway.books;

import org.springframework.context.annotation.Bean;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.OrderImport;
import pingpong.gateway.order.RegisterByRoute;
import pingpong.gateway.order.RegistrationReader;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import pingpong.gateway.books.internal.CompareStatement;
import pingpong.gateway.books.internal.Comparisons;
import pingpong.gateway.books.internal.FindingExport;
import pingpong.gateway.books.internal.PurgeFindings;
import pingpong.gateway.books.internal.ReportShare;
import pingpong.gateway.books.internal.ResultExport;
import pingpong.gateway.books.internal.ResultList;
import pingpong.gateway.books.internal.StatementQuota;
import pingpong.gateway.books.internal.Totals;

@Configuration(value = "gatewayBooksConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(BooksSettings.class)
@Import({
    CompareStatement.class,
    Comparisons.class,
    FindingExport.class,
    PurgeFindings.class,
    ReportShare.class,
    ResultExport.class,
    ResultList.class,
    StatementQuota.class,
    Totals.class
})
public class BooksConfiguration {
    @Bean
    OrderImport gatewayOrderImport(Catalog catalog, RegistrationReader reader, RegisterByRoute registrations, Database database) {
        return new OrderImport(catalog, reader, registrations, database.work());
    }
}
