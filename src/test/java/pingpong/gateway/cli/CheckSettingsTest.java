package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.server.check.Finding;

class CheckSettingsTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gateway.handlers.dedline: 5s                     | Did you mean gateway.handlers.deadline?
            gateway.kinds.kyc.unregisterd: hold              | Did you mean gateway.kinds.kyc.unregistered?
            gateway.kinds.kyc.fields.client_id.typ: text     | Did you mean gateway.kinds.kyc.fields.client_id.type?
            pingpong.forward-to: log:x                       | Did you mean gateway.forward-to?
            gatway.forward-to: log:x                         | There is no setting gatway. Did you mean gateway?
            kinds.exchange.event-types: [A]                  | Did you mean gateway.kinds?
            gateway.something-else: 1                        | There is no setting gateway.something-else.
            gateway.handlers: 4                              | takes settings below it
            server.prot: 80                                  | Did you mean server.port?
            server.port: eighty                              | server.port takes a whole number
            spring.datasource.ulr: jdbc:x                    | Did you mean spring.datasource.url?
            gateway.handlers.deadline: soon                  | gateway.handlers.deadline takes a time such as
            gateway.handlers.concurrency: 0                  | concurrency must be from 1 to 256
            gateway.kinds.kyc.unregistered: drop             | takes one of deliver, confirm, hold
            gateway.kinds.kyc.confirm: query                 | confirming needs query.path
            gateway.kinds.exchange.event-types: [OPEN_KYC_AUDIT_RESULT] | already belongs to the kind kyc
            gateway.forward-secret: not hush!                | GATEWAY_FORWARD_SECRET must be
            gateway.forward-to: kafak:results?password=hush  | There is no component 'kafak'
            pingpong.api-url: pingpong.example               | takes a full address
            pingpong.other-secrets: [0123]                   | Put quotes round the value
            pingpong.other-secrets: ${NEXT_SECRET}           | The placeholder ${NEXT_SECRET} in pingpong.other-secrets has no value
            pingpong.app-secret: hush: x                     | Broken YAML
            """)
    void namesAFaultySettingOnce(String setting, String problem) throws IOException {
        folder.variables.remove("GATEWAY_FORWARD_TO");
        folder.write("application.yaml", "# settings\n" + setting);

        assertThat(folder.check())
                .filteredOn(line -> !line.contains("warning: GATEWAY_FORWARD_TO"))
                .singleElement()
                .asString()
                .startsWith("application.yaml:2: ")
                .contains(problem)
                .doesNotContain("hush");
    }

    @Test
    void namesEachFaultOfOneRecordAtItsOwnLine() throws IOException {
        folder.write("application.yaml", """
                gateway:
                  handlers:
                    concurrency: 0
                    deadline: soon
                    max-delay: 0s
                  recieve:
                    path: /in
                    most-at-once: 20
                  kinds:
                    payout:
                      order-no: id
                      results: [DONE, FAILED]
                      unregistered: drop
                """);

        assertThat(folder.check())
                .map(line -> line.split(": ")[0])
                .containsExactly(
                        "application.yaml:3",
                        "application.yaml:4",
                        "application.yaml:5",
                        "application.yaml:6",
                        "application.yaml:11",
                        "application.yaml:13");
    }

    @Test
    void brokenSettingsStillLeaveTheRoutesChecked() throws IOException {
        folder.write("application.yaml", "erp.url: log:a\nerp.url: log:b\n");
        folder.handler("x", "- to: '{{erp.url}}'\n- to: kafak:x");

        assertThat(folder.check())
                .map(line -> line.split(": ")[0])
                .containsExactly("application.yaml:2", "routes/x.yaml:5");
    }

    @Test
    void namesMisspeltVariablesAndArguments() throws IOException {
        folder.variables.putAll(Map.of(
                "PINGPONG_API_ULR",
                "x",
                "GATEWAY_KINDS_KYC_UNREGISTERD",
                "hold",
                "SPRING_DATASOURCE_URI",
                "x",
                "GATEWAY_HANDLERS_DEADLINE",
                "soon"));

        assertThat(folder.check("--gateway.routes.relaod=true"))
                .containsExactly(
                        "argument --gateway.routes.relaod: There is no setting gateway.routes.relaod. Did you mean gateway.routes.reload?",
                        "environment variable GATEWAY_HANDLERS_DEADLINE: gateway.handlers.deadline takes a time such as 500ms, 30s, 10m, 1h or 7d.",
                        "environment variable GATEWAY_KINDS_KYC_UNREGISTERD: There is no setting GATEWAY_KINDS_KYC_UNREGISTERD. Did you mean GATEWAY_KINDS_KYC_UNREGISTERED?",
                        "environment variable PINGPONG_API_ULR: There is no setting PINGPONG_API_ULR. Did you mean PINGPONG_API_URL?",
                        "environment variable SPRING_DATASOURCE_URI: There is no setting SPRING_DATASOURCE_URI. Did you mean SPRING_DATASOURCE_URL?");
    }

    @Test
    void raisesNoFalseAlarm() throws IOException {
        for (String name : List.of(
                "GATEWAY",
                "GATEWAY_INTERFACE",
                "GATEWAY_PORT",
                "GATEWAY_HOST",
                "GATEWAY_URL",
                "GATEWAY_SERVICE_HOST",
                "GATEWAY_PORT_8080_TCP_ADDR",
                "GATEWAY_DATABASE_PORT",
                "GATEWAY_ADMIN_PORT",
                "PINGPONG_GATEWAY_SERVICE_PORT",
                "PINGPONG_HOME",
                "SERVER_HOST",
                "SERVER_NAME",
                "_",
                "PINGPONG_OTHER_SECRETS_0")) {
            folder.variables.put(name, "${other");
        }
        folder.variables.putAll(Map.of(
                "GATEWAY_RECONCILE_FIRST_AFTER",
                "2h",
                "GATEWAY_HANDLERS_MAXDELAY",
                "5m",
                "GATEWAY_KINDS_EXCHANGE_EVENT_TYPES",
                "FX"));
        folder.variables.put("GATEWAY_FORWARD_TO", "HTTPS://erp.example/in?token=a%20b&tenant=7");
        folder.handler("x", "- to: '{{gateway.erp-url}}'");
        folder.write("application.yaml", """
                gateway:
                  erp-url: log:erp
                  signals:
                  handlers: {firstDelay: 1s, give_up_after: 1d, permanent-statuses: [422]}
                  kinds.transfer.follows: {"[FAILED]": [SUCCESS]}
                pingpong.other-secrets: [12345, "0123"]
                logging.level.org.apache.camel: debug
                camel.component.jms2.concurrent-consumers: 2
                camel.component.kafka.brokers: localhost:9092
                management.endpoint.health.group.mine.include: ping
                spring.datasource.hikari.maximum-pool-size: 3
                server.name-of-mine: x
                """);

        assertThat(folder.check("--debug=false")).isEmpty();
    }

    @Test
    void aSectionWithEverythingCommentedOutIsNoFault() throws IOException {
        folder.write("application.yaml", "pingpong:\n  # app-id: x\ngateway:\n  # forward-to: x\n");

        assertThat(folder.check()).isEmpty();
    }

    @Test
    void missingCredentialsWarnCheckAndStopServe() throws IOException {
        folder.variables.keySet().removeIf(name -> name.startsWith("PINGPONG"));

        assertThat(folder.check())
                .singleElement()
                .asString()
                .contains("warning: Set PINGPONG_APP_ID and PINGPONG_APP_SECRET");
        assertThat(folder.findings().faultsFor(Finding.Stops.SERVE)).hasSize(1);

        folder.variables.put("SPRING_APPLICATION_JSON", "{\"pingpong\":{\"app-id\":\"a\",\"app-secret\":\"s\"}}");
        assertThat(folder.check()).isEmpty();
    }
}
