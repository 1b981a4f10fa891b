package pingpong.gateway.console.hawtio;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <to uri="https://me:p@ss@erp.example/a"/>            | <to uri="https://xxxxxx@erp.example/a"/>
            <to uri="https://erp.example?code=abc&amp;n=4"/>     | <to uri="https://erp.example?code=xxxxxx&amp;n=4"/>
            <to uri="ftp:h?password=RAW(a&amp;b)&amp;x=true"/>   | <to uri="ftp:h?password=xxxxxx&amp;x=true"/>
            <to uri="ftp:h?password=1234"/>                      | <to uri="ftp:h?password=xxxxxx"/>
            <to uri="ftp:h?pw={{erp.pw:abc}}"/>                  | <to uri="ftp:h?pw=xxxxxx"/>
            <to uri="log:{{erp.token:abc}}"/>                    | <to uri="log:{{erp.token:xxxxxx}}"/>
            <pgp password="abc"/>                                | <pgp password="xxxxxx"/>
            kafka://results?saslJaasConfig=a+b                   | kafka://results?saslJaasConfig=xxxxxx
            <setHeader name="X-Api-Key"><constant>abc</constant> | <setHeader name="X-Api-Key"><constant>xxxxxx</constant>
            """)
    void aSecretWrittenIntoARouteIsMasked(String route, String shown) {
        assertThat(Masking.mask(route)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<from uri=\"handler:accounts?concurrency=4&amp;deadline=30s&amp;transacted=true\"/>",
                "<to uri=\"https://erp.example/a?token={{erp.token}}\"/>",
                "<setHeader name=\"Authorization\"><constant>{{erp.auth}}</constant></setHeader>",
                "<simple>${header.eventType} == 'OPEN_APPLY_VA_RESULT'</simple>",
                "<routes xmlns=\"http://camel.apache.org/schema/xml-io\">"
            })
    void theRestOfARouteIsShownAsWritten(String route) {
        assertThat(Masking.mask(route)).isEqualTo(route);
    }
}
