package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;

/** Routes that would end well though their destination lacks the result, and their near neighbours that are right. */
class CheckLostResultsTest {
    private static final String CALLED = """
            - from: {uri: 'direct:post', steps: [to: 'https://erp.example']}
            - from: {uri: 'direct:queue', steps: [to: 'seda:later']}
            - from: {uri: 'direct:save', steps: [to: 'file:out']}
            - from: {uri: 'seda:later', steps: [to: 'kafka:results']}
            - from: {uri: 'seda:all', steps: [to: 'direct:post', to: 'direct:queue', to: 'direct:save']}
            """;

    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
        folder.variables.put("ERP_URL", "https://erp.example/hush?key=hush");
        folder.write("routes/called.yaml", CALLED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            to: 'seda:later'                                                          | direct:
            toD: 'seda:${header.orderKind}'                                           | direct:
            wireTap: {uri: 'https://a'}                                               | its own handler
            log: sent, to: 'log:a', wireTap: {uri: 'direct:post'}                     | its own handler
            process: {ref: gatewaySignWebhook}, to: 'seda:later'                      | direct:
            to: 'direct:queue'                                                        | direct:
            recipientList: {constant: 'log:a,seda:later'}                             | direct:
            to: {uri: 'seda:later?waitForTaskToComplete=Never', pattern: InOut}       | direct:
            to: {uri: 'http://a?httpMethod=GET', variableReceive: customer}, to: 'seda:later' | direct:
            choice: {when: [{constant: true, steps: [to: 'http://a']}], otherwise: {steps: [to: 'seda:later']}} | direct:
            aggregate: {aggregationStrategy: '#class:org.apache.camel.processor.aggregate.GroupedBodyAggregationStrategy', correlationExpression: {constant: a}, completionSize: 9, steps: [to: 'http://a']} | memory
            to: '{{erp.url}}'                                                         | httpMethod=POST
            to: {uri: 'https://a', parameters: {tenant: 7}}                           | httpMethod=POST
            toD: 'https://a/in?order=${header.orderNo}'                               | httpMethod=POST
            recipientList: {constant: 'http://a?tenant=7'}                            | httpMethod=POST
            setHeader: {name: CamelHttpQuery, constant: a=b}, to: 'direct:post'       | httpMethod=POST
            to: 'http://a?throwExceptionOnFailure=false', log: sent                   | CamelHttpResponseCode
            to: 'kafka:t?requestRequiredAcks=0'                                       | requestRequiredAcks=all
            to: 'file:out?fileName=result.json'                                       | ${header.eventId}
            to: 'file:out?fileName=result.json&fileExist=Ignore'                      | ${header.eventId}
            to: 'file:out?fileName=a&fileExist=Move&moveExisting=${file:name}.old'    | ${header.eventId}
            to: {uri: 'file:out', parameters: {fileName: '${header.orderNo}.json'}}   | ${header.eventId}
            to: 'file:out?fileName=${headers[orderStatus]}-${date:now:yyyyMMdd}'      | ${header.eventId}
            to: 'file:out?fileName=${simpleJsonpath(fields.client_id)}'               | ${header.eventId}
            setHeader: {name: CamelFileName, constant: a.json}, to: 'direct:save'     | ${header.eventId}
            setHeader: {name: CamelFileName, header: orderNo}, to: 'file:out'         | ${header.eventId}
            to: 'handler:accounts?giveUpAfter=3'                                      | 3 milliseconds
            to: {uri: 'handler:accounts', parameters: {max-delay: 60}}                | 60 milliseconds
            to: 'https://a?responseTimeout=30'                                        | 30000
            to: 'https://a', to: 'kafka:results'                                      | variableReceive
            to: 'https://a', setHeader: {name: a, constant: b}, to: 'direct:forward'  | reply to routes/x.yaml:4
            to: 'direct:post', to: 'http://b'                                         | reply to routes/called.yaml:1
            to: 'http://a', to: 'direct:post'                                         | reply to routes/x.yaml:4
            to: 'http://a', filter: {constant: true, steps: [to: 'http://b']}         | variableReceive
            to: 'http://a', filter: {constant: false, steps: [stop: {}]}, to: 'http://b' | variableReceive
            filter: {constant: true, steps: [to: 'http://a']}, to: 'http://b'         | variableReceive
            enrich: {constant: 'http://a'}, to: 'http://b'                            | variableReceive
            routingSlip: {constant: 'http://a,http://b'}                              | variableReceive
            unmarshal: {json: {}}, filter: {simple: "${simpleJsonpath(data.status)} == 'A'", steps: [to: 'http://a']} | ${body[
            """)
    void aRouteThatLosesResultsStopsCheckAndServe(String steps, String remedy) throws IOException {
        folder.handler("x", "[" + steps + "]");

        assertFault("routes/", remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            to: 'log:results'
            wireTap: {uri: 'kafka:audit'}, to: 'https://a'
            to: 'seda:later', to: 'direct:forward'
            to: 'seda:later', filter: {constant: true, steps: [to: 'direct:post']}
            wireTap: {uri: 'log:a'}, bean: {beanType: java.lang.Object}
            to: 'seda:later?waitForTaskToComplete=Always'
            to: {uri: 'seda:later', pattern: InOut}
            setExchangePattern: InOut, to: 'seda:later'
            to: {uri: 'seda:later', disabled: true}, to: 'log:a'
            to: {uri: '{{erp.url}}', parameters: {httpMethod: POST}}
            to: 'https://a?responseTimeout=30000&authMethod=Basic&httpClient.maxRedirects=3'
            to: {uri: 'https://a', parameters: {response-timeout: 30000, proxyHost: '{{?proxy}}'}}
            setHeader: {name: CamelHttpMethod, constant: PUT}, to: '{{erp.url}}'
            to: {uri: 'https://a?id=7&httpMethod=GET', variableReceive: customer}, to: 'https://b'
            enrich: {constant: 'https://a?id=7', variableReceive: customer}, to: 'https://b'
            to: 'http://a?throwExceptionOnFailure=false', validate: {simple: "${header.CamelHttpResponseCode} in '200,409'"}
            to: 'file:out?fileName=${header.eventId}.json'
            toD: 'file:out/${header.eventId}?fileName=result.json'
            to: 'file:out?fileName=all.txt&fileExist=Append'
            to: 'file:out?fileName=next.json&fileExist=Fail'
            to: 'file:out?fileName=a&fileExist=Move&moveExisting=old/${exchangeId}'
            setHeader: {name: CamelFileName, header: eventId}, to: 'direct:save'
            setHeader: {name: CamelFileName, simple: '${uuid}'}, to: 'direct:save'
            to: 'handler:accounts?giveUpAfter=3d&maxAttempts=3'
            to: 'direct:forward', to: 'http://b'
            to: 'http://a', setBody: {simple: '${body}'}, to: 'http://b'
            to: 'http://a', to: 'http://b?httpMethod=GET'
            multicast: {steps: [to: 'http://a', to: 'http://b']}
            recipientList: {constant: 'http://a,http://b'}
            split: {simple: '${body}', steps: [to: 'http://a']}, to: 'http://b'
            doTry: {steps: [to: 'http://a', doCatch: {exception: [java.io.IOException], steps: [to: 'http://b']}]}
            doTry: {steps: [to: 'http://a'], doCatch: [{exception: [java.io.IOException], steps: [to: 'http://b']}]}
            filter: {constant: true, steps: [to: 'http://a', stop: {}]}, to: 'http://b'
            filter: {simple: "${header.orderKind} == 'kyc'", steps: [to: 'http://a']}, filter: {simple: "${header.orderKind} == 'refund'", steps: [to: 'http://b']}
            filter: {simple: "${header.orderKind} == 'kyc'", steps: [to: 'http://a']}, filter: {simple: "${header.orderKind} != 'kyc'", steps: [to: 'http://b']}
            unmarshal: {json: {}}, marshal: {json: {}}, log: '${simpleJsonpath(status)}'
            """)
    void aRouteThatIsRightPasses(String steps) throws IOException {
        folder.handler("x", "[" + steps + "]");

        assertThat(folder.check()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            to: 'http://a', to: 'log:reply'
            to: 'http://a', to: 'sql:UPDATE sent SET done = true WHERE id = :#eventId'
            to: 'http://a', bean: {beanType: java.lang.Object}, to: 'http://b'
            to: 'file:out?fileName=${header.orderNo}-${header.orderStatus}.json'
            """)
    void aRouteThatMayBeRightOnlyGetsAWarning(String steps) throws IOException {
        folder.handler("x", "[" + steps + "]");

        assertThat(folder.check()).singleElement().asString().contains(": warning: ");
    }

    @Test
    void aLogStepDoesNotHideThatTheNextDestinationGetsTheReply() throws IOException {
        folder.handler("x", "- to: http://a\n- to: log:reply\n- to: http://b");

        assertThat(folder.findings().faultsFor(Finding.Stops.SERVE))
                .extracting(fault -> fault.place().line())
                .containsExactly(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GATEWAY_HANDLERS_DEADLINE     | 30                                     | 30 milliseconds
            GATEWAY_RECONCILE_FIRST_AFTER | 60                                     | 60 milliseconds
            GATEWAY_FORWARD_TO            | file:out?fileName=a                    | ${header.eventId}
            GATEWAY_FORWARD_TO            | file:out?fileName=${header.orderNo}    | ${header.eventId}
            GATEWAY_FORWARD_TO            | seda:later                             | direct:
            GATEWAY_FORWARD_TO            | http://a?throwExceptionOnFailure=false | okStatusCodeRange
            """)
    void aSettingThatLosesResultsStopsCheckAndServe(String name, String value, String remedy) throws IOException {
        folder.variables.put(name, value);

        assertFault("environment variable " + name, remedy);
    }

    @Test
    void theForwardSettingMayHaveAQueryAndGetItsFileNameFromTheHandler() throws IOException {
        folder.handler("x", "- setHeader: {name: CamelFileName, header: eventId}\n- to: direct:forward");
        for (String destination : new String[] {"https://erp.example/in?tenant=7", "file:out"}) {
            folder.variables.put("GATEWAY_FORWARD_TO", destination);

            assertThat(folder.check()).isEmpty();
        }
    }

    @Test
    void theFileNameThatAFaultAdvisesPassesInTheSettingsFile() throws IOException {
        folder.variables.remove("GATEWAY_FORWARD_TO");
        folder.write("application.yaml", "gateway.forward-to: file:out?fileName=${header.eventId}.json");

        assertThat(folder.check()).isEmpty();
    }

    @Test
    void aTemplateIsCheckedWithTheValuesOfEachUse() throws IOException {
        folder.write("routes/x.yaml", """
                - routeTemplate:
                    id: save
                    parameters: [name: file]
                    from: {uri: "handler:accounts", steps: [to: "file:out?fileName={{file}}"]}
                - templatedRoute: {routeTemplateRef: save, parameters: [{name: file, value: all.json}]}
                """);

        assertFault("routes/x.yaml:4: ", "${header.eventId}");
    }

    @Test
    void aRouteThatCarriesNoResultIsLeftAlone() throws IOException {
        folder.write("routes/x.yaml", """
                - from: {uri: 'direct:lookup-order', steps: [toD: 'http://a?id=${header.orderNo}', to: 'file:out?fileName=last']}
                - from: {uri: 'direct:alert', steps: [to: 'seda:later']}
                """);

        assertThat(folder.check()).isEmpty();
    }

    private void assertFault(String place, String remedy) throws IOException {
        Findings findings = folder.findings();

        assertThat(folder.lines(findings))
                .singleElement()
                .asString()
                .startsWith(place)
                .contains(remedy)
                .doesNotContain("warning", "hush");
        assertThat(findings.faultsFor(Finding.Stops.SERVE)).hasSize(1);
    }
}
