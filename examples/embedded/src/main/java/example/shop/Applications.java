package example.shop;

import org.apache.camel.Header;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The shop's record of its account applications. */
@RestController
public class Applications {
    private final JdbcClient sql;

    Applications(JdbcClient sql) {
        this.sql = sql;
    }

    public void settle(@Header("orderNo") String orderNo, @Header("orderStatus") String status) {
        sql.sql("INSERT INTO application VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(orderNo, status)
                .update();
    }

    @GetMapping("/applications/{orderNo}")
    ResponseEntity<String> status(@PathVariable String orderNo) {
        return ResponseEntity.of(sql.sql("SELECT status FROM application WHERE order_no = ?")
                .param(orderNo)
                .query(String.class)
                .optional());
    }
}
