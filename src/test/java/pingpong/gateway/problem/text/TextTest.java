package pingpong.gateway.problem.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            invoking https://erp.example/hooks/T0K with 500     | invoking https://erp.example with 500
            https://me:T0K@erp.example:8443?key=T0K, then       | https://erp.example:8443, then
            https://me:p@T0K@erp.example/a                      | https://erp.example
            https://me:12/T0K@erp.example/a                     | https://…
            Invalid url: http:/T0K@erp.example/a If             | Invalid url: http:/… If
            Connect to http://[::1]:80 [/::1] failed            | Connect to http://[::1]:80 [/::1] failed
            Endpoint[kafka://results?saslJaasConfig=T0K]        | Endpoint[kafka://results]
            (tcp://a:61616?password=T0K,tcp://b:61616)          | (tcp://a:61616)
            for jdbc:postgresql://db:5432/erp?password=T0K      | for jdbc:postgresql://db:5432
            for jdbc:sqlserver://db;user=me;pass=T0K            | for jdbc:sqlserver://db
            for jdbc:oracle:thin:me/T0K@db:1521/erp             | for jdbc:oracle:…
            for jdbc:oracle:thin:me/T0K@tcps://db:1521/erp      | for jdbc:oracle:…
            LoginModule required password="a T0K";              | LoginModule required password=…;
            Unknown parameters=[{tokn=a T0K, b=T0K}]            | Unknown parameters=[{tokn=…, b=…}]
            statusCode: 301, redirectLocation: /hooks/T0K/      | statusCode: 301, redirectLocation: …
            redirectLocation: https://sso.example/in/T0K        | redirectLocation: https://sso.example
            No consumers on endpoint: direct://post. Exchange   | No consumers on endpoint: direct://post. Exchange
            Key (order_no)=(P1) already exists                  | Key (order_no)=(P1) already exists
            """)
    void aCauseNamesAnAddressesHostAndNothingElseOfIt(String message, String shown) {
        assertThat(Text.cause(new IOException(message))).isEqualTo("IOException: " + shown);
        assertThat(AddressMask.apply(shown)).isEqualTo(shown);
    }

    @Test
    void aPasswordIsHiddenWhereTheTextIsCut() {
        assertThat(Text.cause(new IOException("x ".repeat(243) + "tcp://me:123456789@broker")))
                .doesNotContain("123");
    }
}
