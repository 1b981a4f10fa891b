package pingpong.gateway.books;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import pingpong.gateway.books.internal.CompareStatement;
import pingpong.gateway.books.internal.Comparisons;
import pingpong.gateway.books.internal.FindingExport;
import pingpong.gateway.books.internal.PurgeFindings;
import pingpong.gateway.books.internal.ReportShare;
import pingpong.gateway.books.internal.ResultExport;
import pingpong.gateway.books.internal.ResultList;
import pingpong.gateway.books.internal.Totals;

@Configuration(value = "gatewayBooksConfiguration", proxyBeanMethods = false)
@Import({
    CompareStatement.class,
    Comparisons.class,
    FindingExport.class,
    PurgeFindings.class,
    ReportShare.class,
    ResultExport.class,
    ResultList.class,
    Totals.class
})
public class BooksConfiguration {}
