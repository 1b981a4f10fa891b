package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.env.MockEnvironment;

class AcceptanceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            code=200         | {"code": 200}               | true
            code=200         | {"code": "200"}             | true
            code == '200'    | \uFEFF{"code": 200}         | true
            code=0，200      | {"code": 200}               | true
            result.ok=true   | {"result": {"ok": true}}    | true
            error=null       | {"error": null}             | true
            状态=成功         | {"状态": "成功"}             | true
            success          | ` success `                 | true
            code=200         | {"code": 500}               | false
            code=200         | {"code": 2000}              | false
            code=200         | {"data": {"code": 200}}     | false
            code=200         | {"code": [200]}             | false
            code=200         | {"code": 200, "code": 500}  | false
            code=200         | {"code": 200                | false
            code=200         | ``                          | false
            error=null       | {}                          | false
            success          | not a success               | false
            """)
    void aReplyIsAcceptedOnlyIfItSaysSo(String condition, String reply, boolean accepted) {
        assertThat(Acceptance.parse(condition).isMetBy(reply)).isEqualTo(accepted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"code": 400, "message": "sign not right"}  | false
            \uFEFF {"code": "599"}                      | false
            {"data": {"a": [1]}, "code": 500.0}         | false
            {"code": 200, "success": false}             | false
            {"Success": "false"}                        | false
            {"code": 500, "code": 200}                  | false
            {"code": 500, "trace": "at com.exam         | false
            {"code": 200, "success": true}              | true
            {"code": 399}                               | true
            {"code": 600}                               | true
            {"code": 4000}                              | true
            {"code": "A400"}                            | true
            {"data": {"code": 500, "success": false}}   | true
            [{"code": 500}]                             | true
            <html>500</html>                            | true
            ``                                          | true
            """)
    void withNoConditionAReplyIsAcceptedUnlessItReportsAFailure(String reply, boolean accepted) {
        assertThat(Acceptance.parse("").isMetBy(reply)).isEqualTo(accepted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"code!=500", "code: 200", "code=", "code<300", "code=0 or code=200", "$.code=0"})
    void aConditionThatCannotBeReadIsRefusedWithAnExample(String condition) {
        assertThatThrownBy(() -> HandlerOptions.over(new MockEnvironment(), Map.of("acceptIf", condition)))
                .hasMessageContainingAll("acceptIf", "code=0,200", condition);
    }
}
