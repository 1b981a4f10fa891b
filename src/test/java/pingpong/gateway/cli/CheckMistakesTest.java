package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.DefaultExchange;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;
import pingpong.gateway.settings.routes.RouteLoader;

/** Mistakes with which the gateway starts, and then does something else than was meant. In a row, \n ends a line. */
class CheckMistakesTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            - filter: {simple: "${header.eventType} == 'OPEN_KYC_AUDIT_RESLUT'"}   | 4 | Did you mean OPEN_KYC_AUDIT_RESULT?
            - filter: {simple: "${header.eventType} == 'open_kyc_audit_result'"}   | 4 | Did you mean OPEN_KYC_AUDIT_RESULT?
            - filter: {simple: '${headers[eventType]} != "OPEN_FX_RESULT"'}        | 4 | No kind has the event type 'OPEN_FX_RESULT'
            - filter: {simple: "${header.eventType} startsWith 'FX'"}              | 4 | No kind has the event type 'FX'
            - filter: {simple: "${header.orderKind} in 'kyc,exchnage'"}            | 4 | Did you mean exchange?
            - filter: {simple: "${header.orderKind} in 'kyc，refund'"}             | 4 | full-width
            - filter: {simple: "${header.orderStatus} == 'PROCESSING'"}            | 4 | No kind has the result 'PROCESSING'
            - filter: {simple: "${simpleJsonpath(eventType)} == 'FX'"}             | 4 | No kind has the event type 'FX'
            - filter: {simple: "${header.orderKind} in 'kyc, refund'"}             | 4 | No kind has the name ' refund'
            - log: ${header.orderkynd}                                             | 4 | Did you mean orderKind?
            - log: ${header.amount}                                                | 4 | no header 'amount'
            - to: log:a\\n- toD: log:${header.order_no}                            | 5 | Did you mean orderNo?
            - setBody: {header: eventIt}                                           | 4 | Did you mean eventId?
            - to: "sql:SELECT :#ordreNo"                                           | 4 | Did you mean orderNo?
            - log: ${simpleJsonpath(fields.sell_amont)}                            | 4 | Did you mean sell_amount?
            - setHeader: {name: Authorization, constant: "Bearer ${TOKEN}"}        | 4 | write {{TOKEN}}
            - setHeader: {name: Authorization, constant: "Bearer $TOKEN"}          | 4 | write {{TOKEN}}
            - setBody: {constant: {expression: "${header.orderNo}"}}               | 4 | use simple
            - to: {uri: "kafka:t", parameters: {brokers: "${BROKERS}"}}            | 4 | write {{BROKERS}}
            - to: https://erp.example/${header.orderNo}                            | 4 | use toD
            - setHeader: {name: Authorization, constant: "Bearer {{blank}}"}       | 4 | {{blank}} is empty
            - log: ${properties:blank}                                             | 4 | {{blank}} is empty
            - to: kafka:t?requestRequiredAcks=al                                   | 4 | takes one of all
            - filter: {constant: true, steps: [toD: "http://a/${header.orderNo}"]}\\n- to: log:a | 5 | reply
            - to: http://a\\n- log: sent ${header.eventId}                         | 5 | reply
            """)
    void warnsOfAStep(String steps, int line, String remedy) throws IOException {
        folder.variables.put("BLANK", "");
        folder.handler("x", steps.replace("\\n", "\n"));

        assertOnly("routes/x.yaml:" + line + ": warning: ", remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            direct:alerts       | Did you mean direct:alert?
            direct:lookupOrder  | Did you mean direct:lookup-order?
            direct:acess-token  | Did you mean direct:access-token?
            direct:routr        | Did you mean direct:router?
            direct:mine         | Nothing sends to direct:mine
            handler:crm         | Add '- to: handler:crm' to the router
            """)
    void warnsOfARouteThatNothingReaches(String endpoint, String remedy) throws IOException {
        folder.write("routes/x.yaml", "- from:\n    uri: " + endpoint + "\n    steps: [log: a]");

        assertOnly("routes/x.yaml:2: warning: ", remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            gateway.kinds.exchange.event-types: [A，B]          ; gateway                ; full-width
            gateway.kinds.kyc.results: APPROVED、DECLINED       ; gateway                ; full-width
            gateway.kinds.kyc.results: ["*"]                    ; gateway                ; List each
            gateway.kinds.exchange.event-types: [OPEN_FX_*]     ; gateway                ; List each
            gateway.kinds.kyc.results: [APPROVED|DECLINED]      ; gateway                ; List each
            gateway.kinds.kyc.results: [APPROVED DECLINED]      ; warning                ; comma
            gateway.kinds.kyc.status: “status”                  ; warning                ; curly
            sprng.datasource.url: jdbc:x                        ; warning                ; Did you mean spring?
            gateway.forward-secret: ${BLANK}                    ; warning                ; ${BLANK} in gateway.forward-secret is empty
            gateway.kinds.transfer.fields.amuont.type: decimal  ; warning                ; Did you mean amount?
            """)
    void findsASetting(String setting, String beginning, String remedy) throws IOException {
        folder.variables.put("BLANK", "");
        folder.write("application.yaml", "\n" + setting);

        assertOnly("application.yaml:2: " + beginning, remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GATEWAY_FORWARD_SECRET             |                      | is empty
            SPRING_DATASOURCE_URL              |                      | is empty
            GATEWAY_KINDS_EXCHANGE_EVENT_TYPES |                      | is empty
            PINGPONG_APP_SECRET                | “secret”             | curly quote
            """)
    void warnsOfAVariable(String name, String value, String remedy) throws IOException {
        folder.variables.put(name, value == null ? "" : value);

        assertOnly("environment variable " + name + ": warning: ", remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            application.YAML             | Rename it to application.yaml
            Application.yml              | Rename it to application.yml
            application.yaml.txt         | Rename it to application.yaml
            aplication.yaml              | Rename it to application.yaml
            routes/router.yaml.txt       | .yaml
            routes/handlers/crm.ymal     | .yaml
            router.yaml                  | Move it
            """)
    void findsAFileThatIsNotRead(String name, String remedy) throws IOException {
        folder.write(name, "# mine");

        assertOnly(name + ": ", remedy);
    }

    @Test
    void followsAHandlerIntoTheRoutesThatItCalls() throws IOException {
        folder.handler("x", "- to: direct:post\n- to: log:after");
        folder.write("routes/post.yaml", "- from: {uri: 'direct:post', steps: [to: 'https://erp.example']}");

        assertOnly("routes/x.yaml:5: warning: ", "reply to routes/post.yaml:1");
    }

    @Test
    void theRemedyForAStepAfterHttpKeepsTheResult() throws Exception {
        HttpServer erp = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        erp.createContext("/", call -> {
            call.getResponseHeaders().add("eventId", "theirs");
            call.sendResponseHeaders(200, 2);
            call.getResponseBody().write(new byte[] {'o', 'k'});
            call.close();
        });
        erp.start();
        try (DefaultCamelContext camel = new DefaultCamelContext()) {
            RouteLoader.load(
                    camel, Map.of("x.yaml", """
                    - from:
                        uri: direct:x
                        steps:
                          - to: {uri: "http://127.0.0.1:%s", variableReceive: reply}
                          - setBody: {simple: "${header.eventId} ${body} ${variable.reply}"}
                    """.formatted(erp.getAddress().getPort())));
            camel.start();

            assertThat(camel.createProducerTemplate().requestBodyAndHeader("direct:x", "result", "eventId", "ours"))
                    .isEqualTo("ours result ok");
        } finally {
            erp.stop(0);
        }
    }

    @Test
    void camelKeepsTheSpaceAfterACommaInAList() throws Exception {
        try (DefaultCamelContext camel = new DefaultCamelContext()) {
            Exchange result = new DefaultExchange(camel);
            result.getMessage().setHeader("orderKind", "refund");

            assertThat(List.of("'kyc,refund'", "'kyc, refund'"))
                    .map(list -> camel.resolveLanguage("simple")
                            .createPredicate("${header.orderKind} in " + list)
                            .matches(result))
                    .containsExactly(true, false);
        }
    }

    @Test
    void aRouteFileMayHaveItsEndingInCapitals() throws IOException {
        folder.write("routes/router.YAML", "- from:\n    uri: direct:router\n    steps: [to: 'handler:acounts']");

        assertOnly("routes/router.YAML:3: ", "Did you mean handler:accounts?");
    }

    @Test
    void suggestsTheKindOrFunctionThatWasMeant() throws IOException {
        folder.write("application.yaml", "gateway.kinds.exchnage.event-types: [FX]");
        folder.handler("x", "- log: ${exchnage.id}\n- log: Bearer ${TOKEN}\n- to: ftp:files");

        assertThat(folder.check())
                .satisfiesExactly(
                        kind -> assertThat(kind)
                                .startsWith("application.yaml:1: ")
                                .endsWith("Did you mean exchange?"),
                        function -> assertThat(function).endsWith("Did you mean exchange?"),
                        variable -> assertThat(variable).contains("write {{TOKEN}}"),
                        component -> assertThat(component).contains("org.apache.camel:camel-ftp"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `    steps: [log: a]`                                                       | 4 | 'steps' is indented wrongly. It belongs under 'from' of line 2
            `  steps: [log: a]`                                                         | 4 | 'steps' is indented wrongly. It belongs under 'from' of line 2
            `        steps: [log: a]`                                                   | 4 | indentation
            `      steps:\\n      - filter:\\n          constant: true\\n        steps: [log: a]` | 7 | It belongs under 'filter' of line 5
            `      steps:\\n      - to:\\n        uri: log:a`                           | 6 | It belongs under 'to' of line 5
            """)
    void saysWhereAWronglyIndentedKeyBelongs(String rest, int line, String remedy) throws IOException {
        folder.write("routes/x.yaml", "- route:\n    from:\n      uri: handler:accounts\n" + rest.replace("\\n", "\n"));

        assertThat(folder.check())
                .anySatisfy(found ->
                        assertThat(found).startsWith("routes/x.yaml:" + line).contains(remedy))
                .noneMatch(found -> found.contains("Did you mean"));
    }

    @Test
    void leavesAloneWhatIsPlainlyMeant() throws IOException {
        folder.write("application.yaml", """
                gateway.retention: 400
                gateway.forward-secret: ${UNSET:}
                gateway.kinds.exchange.event-types: [FX, 换汇结果]
                gateway.kinds.refund.event-types: []
                gateway.kinds.refund.fields: {amount.currency: currency, client_id.personal: true}
                """);
        folder.write("application-prod.yaml", "");
        folder.write("application.yaml.bak", "");
        folder.write("routes/reshape.xml", "");
        folder.write("conf/application.log", "");
        folder.write("application.sql", "");
        folder.write(
                "routes/router.yaml", "- from: {uri: 'direct:router', steps: [toD: 'handler:by-${header.orderKind}']}");
        folder.write("routes/hooks.yaml", """
                - from: {uri: 'direct:alert', steps: [to: 'http://chat', to: 'log:sent']}
                - from: {uri: 'direct:extra', steps: [log: '${header.EVENTID} {{unset:}}']}
                """);
        folder.write("routes/x.yaml", """
                - from:
                    uri: handler:by-kyc?deadline=3s&maxAttempts=3
                    steps:
                      - filter: {simple: "${header.eventType} =~ 'fx' || ${header.orderKind} in 'kyc,refund'", steps: [log: a]}
                      - setHeader: {name: orderNos, constant: "$5 or US$"}
                      - log: ${header.orderNos} ${header.deliveryAttempt} ${header.Content-Type}
                      - enrich: {constant: "direct:extra"}
                      - to: file:out?fileName=${header.eventId}.json
                      - to: file:out?fileName=all.txt&fileExist=Append
                      - to: file:out
                      - toD: "log:${header.orderNo} ${body[a]?[b]}"
                      - to: {uri: "https://a.example", variableReceive: reply}
                      - wireTap: {uri: "https://b.example"}
                      - multicast: {steps: [to: "https://c.example", to: "https://d.example"]}
                      - filter:
                          simple: "${header.CamelHttpResponseCode} != 201 || ${header.X-Verdict} == 'no'"
                          steps: [throwException: {exceptionType: java.io.IOException, message: refused}]
                      - log: done
                """);

        assertThat(folder.check()).isEmpty();
    }

    private void assertOnly(String beginning, String remedy) throws IOException {
        Findings findings = folder.findings();

        assertThat(folder.lines(findings))
                .singleElement()
                .asString()
                .startsWith(beginning)
                .contains(remedy);
        assertThat(findings.faultsFor(Finding.Stops.SERVE)).isEmpty();
    }
}
