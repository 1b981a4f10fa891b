package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.model.ModelCamelContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.console.view.DeliveryView;
import pingpong.gateway.settings.routes.RouteLoader;
import pingpong.gateway.testing.Gateway;

/** Each test gives one handler a route of its own. A delivery has one attempt, and direct:erp fails it. */
class DeliveredMeansAcceptedTest extends HandlerScenario {
    private static final String HANDLER = "handler:careful?maxAttempts=1&probeAfter=0";
    private static final String FILE = "careful.yaml";
    private static final String FAIL = "throwException: {exceptionType: java.io.IOException, message: The ERP is full}";
    private static final String ANY = "exception: [java.lang.Exception]";
    private static final Map<String, String> ERROR_HANDLERS = Map.of(
            "default", "",
            "handled", "- onException: {ANY, handled: {constant: 'true'}, steps: [log: failed]}",
            "handled silently", "- onException: {ANY, handled: {constant: 'true'}}",
            "continued", "- onException: {ANY, continued: {constant: 'true'}, steps: [log: failed]}",
            "continued silently", "- onException: {ANY, continued: {constant: 'true'}}",
            "dead letters", "",
            "retried",
                    "- onException: {ANY, handled: {constant: 'true'}, redeliveryPolicy: {maximumRedeliveries: 2, redeliveryDelay: 0}}");

    private ModelCamelContext camel;

    @BeforeEach
    void findCamel() {
        camel = gateway.bean(ModelCamelContext.class);
    }

    @AfterEach
    void removeRoutes() throws Exception {
        camel.removeRouteDefinitions(camel.getRouteDefinitions().stream()
                .filter(route -> RouteLoader.isFrom(route, Set.of(FILE)) || "careful".equals(route.getId()))
                .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            handled            | FAIL
            handled silently   | FAIL
            dead letters       | FAIL
            retried            | FAIL
            continued          | FAIL, log: next
            continued silently | FAIL, log: next
            handled            | to: 'direct:erp'
            handled            | to: 'seda:erp?pollTimeout=20&waitForTaskToComplete=Always'
            handled            | removeProperties: {pattern: '*'}, split: {constant: 'a,b', steps: [FAIL]}
            dead letters       | split: {constant: 'a,b', steps: [FAIL]}
            continued          | to: 'direct:erp', removeProperties: {pattern: '*'}
            handled            | multicast: {parallelProcessing: true, steps: [FAIL, to: 'log:other']}
            handled            | split: {constant: 'a,b', steps: [FAIL]}
            continued          | split: {constant: 'a,b', steps: [FAIL]}
            continued          | loop: {constant: 2, steps: [filter: {simple: '${exchangeProperty.CamelLoopIndex} == 0', steps: [FAIL]}]}
            handled            | recipientList: {constant: 'BROKEN,log:other'}
            dead letters       | recipientList: {constant: 'BROKEN,log:other'}
            continued          | recipientList: {constant: 'BROKEN,log:other'}
            continued silently | recipientList: {constant: 'BROKEN,log:other'}
            continued silently | routingSlip: {constant: 'BROKEN,log:other'}
            handled            | doTry: {steps: [to: 'direct:erp'], doCatch: [{ANY, steps: [log: caught]}]}
            handled            | doTry: {steps: [FAIL], doCatch: [{ANY, steps: [log: caught]}]}, FAIL
            continued          | FAIL, doTry: {steps: [FAIL], doCatch: [{ANY, steps: [log: caught]}]}
            """)
    void aFailureThatAnErrorHandlerSwallowsIsAFailedAttempt(String errorHandler, String steps) throws Exception {
        load(errorHandler, steps);

        assertEnds("DEAD");
        assertThat(gateway.views().lastErrors(orderNo).get(0)).contains("The ERP is full");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            default      | doTry: {steps: [FAIL], doCatch: [{ANY, steps: [log: caught]}]}
            handled      | doTry: {steps: [FAIL], doCatch: [{ANY}]}, log: next
            dead letters | doTry: {steps: [filter: {constant: true, steps: [FAIL]}], doCatch: [{ANY, steps: [log: caught]}]}
            default      | doTry: {steps: [to: 'direct:erp'], doCatch: [{ANY, steps: [log: caught]}]}
            default      | doTry: {steps: [split: {constant: 'a,b', steps: [to: 'direct:erp']}], doCatch: [{ANY}]}
            default      | doTry: {steps: [recipientList: {constant: 'direct:erp,BROKEN'}], doCatch: [{ANY}]}
            default      | loadBalance: {failoverLoadBalancer: {}, steps: [to: 'direct:erp', to: 'log:standby']}
            default      | wireTap: {uri: 'direct:erp'}, delay: {constant: 50}, to: 'log:sent'
            handled      | wireTap: {uri: 'direct:erp'}, delay: {constant: 50}, to: 'log:sent'
            handled      | to: 'seda:erp?pollTimeout=20', delay: {constant: 50}, to: 'log:sent'
            default      | onCompletion: {steps: [to: 'direct:erp']}, to: 'log:sent'
            """)
    void aFailureThatTheRouteAcceptsOnPurposeIsADelivery(String errorHandler, String steps) throws Exception {
        load(errorHandler, steps);

        assertEnds("DELIVERED");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process: {ref: recorder}",
                "split: {constant: a, steps: [process: {ref: recorder}]}",
                "recipientList: {constant: 'bean:recorder'}"
            })
    void aStepThatSucceedsWhenCamelTriesItAgainIsADelivery(String steps) throws Exception {
        AtomicInteger calls = new AtomicInteger();
        recorder.arrange("careful", orderNo, exchange -> {
            if (calls.incrementAndGet() == 1) {
                throw new IOException("The ERP is busy");
            }
        });
        load("retried", steps);

        assertEnds("DELIVERED");
        assertThat(calls).hasValue(2);
    }

    @Test
    void anApplicationsGlobalOnExceptionRollsATransactedHandlerBack() throws Exception {
        gateway.sql().sql("CREATE TABLE public.careful (order_no text)").update();
        camel.addRoutes(new RouteBuilder() {
            @Override
            public void configure() {
                onException(Exception.class).handled(true);
                from(HANDLER + "&transacted=true")
                        .routeId("careful")
                        .to("sql:INSERT INTO public.careful VALUES (:#orderNo)")
                        .throwException(new IOException("The ERP is full"));
            }
        });

        assertEnds("DEAD");
        assertThat(gateway.sql().sql("SELECT * FROM public.careful").query().listOfRows())
                .isEmpty();
    }

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It cannot force a folder to disk")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            to: 'file:OUT?fileName=${header.orderNo}'                                      | ''
            to: 'file:OUT?fileName=${header.orderNo}&tempPrefix=.&charset=UTF-8'           | .
            to: 'file:OUT?fileName=${header.orderNo}&fileExist=Append&lazyStartProducer=true' | ''
            toD: 'file:OUT?fileName=${header.orderNo}'                                     | ''
            """)
    void aFileAndItsNameAreOnDiskBeforeItIsDelivered(String step, String prefix, @TempDir Path folder)
            throws Exception {
        Path out = folder.resolve("new/out");
        load("default", step.replace("OUT", out.toString()));

        try (Recording calls = new Recording()) {
            calls.enable("jdk.FileForce").withThreshold(Duration.ZERO);
            calls.start();
            assertEnds("DELIVERED");
            calls.dump(folder.resolve("calls.jfr"));
        }

        List<Path> forced = RecordingFile.readAllEvents(folder.resolve("calls.jfr")).stream()
                .filter(call -> call.getString("path") != null)
                .map(call -> Path.of(call.getString("path")))
                .toList();
        assertThat(forced).contains(out.resolve(prefix.replace("'", "") + orderNo), out, out.getParent(), folder);
        assertThat(out.resolve(orderNo)).content().contains(orderNo);
    }

    private void load(String errorHandler, String steps) throws Exception {
        // At the top of a file, it would stay in the shared gateway.
        String own = errorHandler.equals("dead letters")
                ? "errorHandler: {deadLetterChannel: {deadLetterUri: 'log:dead'}}, "
                : "";
        String text = """
                %s
                - route: {id: careful, %sfrom: {uri: '%s', steps: [%s]}}
                - from: {uri: 'direct:erp', steps: [FAIL]}
                - from: {uri: 'seda:erp?pollTimeout=20', steps: [FAIL]}
                """.formatted(ERROR_HANDLERS.get(errorHandler), own, HANDLER, steps);
        if (steps.contains("BROKEN")) {
            recorder.fail("careful", orderNo, new IOException("The ERP is full"));
        }
        RouteLoader.load(
                camel,
                Map.of(FILE, text.replace("FAIL", FAIL).replace("ANY", ANY).replace("BROKEN", "bean:recorder")));
    }

    private void assertEnds(String state) {
        gateway.push(job(orderNo, 1, "careful"));
        Gateway.await()
                .until(() -> gateway.views().deliveries(orderNo).stream()
                        .anyMatch(delivery -> delivery.finishedAt() != null));
        assertThat(gateway.views().deliveries(orderNo))
                .extracting(DeliveryView::state)
                .as("%s", gateway.views().lastErrors(orderNo))
                .containsExactly(state);
    }
}
