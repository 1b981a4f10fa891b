package pingpong.gateway.books;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import pingpong.gateway.books.internal.ReportShare;
import pingpong.gateway.books.internal.ResultExport;
import pingpong.gateway.books.internal.ResultList;
import pingpong.gateway.books.internal.Totals;

@Configuration(value = "gatewayBooksConfiguration", proxyBeanMethods = false)
@Import({ReportShare.class, ResultExport.class, ResultList.class, Totals.class})
public class BooksConfiguration {}
