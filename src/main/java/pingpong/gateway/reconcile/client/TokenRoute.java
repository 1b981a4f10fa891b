package pingpong.gateway.reconcile.client;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.settings.routes.DirectRoutes;

/** The user's {@code direct:access-token}, for when another service owns the token. */
final class TokenRoute {
    private static final String NAME = "access-token";

    /** Its owner may renew it at any time, and knows best when. */
    private static final Duration KEPT = Duration.ofMinutes(1);

    private final CamelContext camel;
    private final Duration timeout;
    private final DatabaseClock clock;

    TokenRoute(CamelContext camel, ClientSettings settings, DatabaseClock clock) {
        this.camel = camel;
        this.timeout = settings.timeout();
        this.clock = clock;
    }

    /** True of a stopped route too: a token of the gateway's own might cancel the owner's. */
    boolean isDefined() {
        return DirectRoutes.isDefined(camel, NAME);
    }

    AccessToken ask(boolean lastWasRefused) throws NoAnswer {
        FutureTask<String> answer = new FutureTask<>(() -> call(lastWasRefused));
        Thread thread = new Thread(answer, "gateway-access-token");
        thread.setDaemon(true);
        thread.start();
        try {
            String value = answer.get(timeout.toMillis(), MILLISECONDS).strip().replaceFirst("^Bearer +", "");
            if (!AccessToken.isWellFormed(value) || value.startsWith("{")) {
                throw new NoAnswer(QueryOutcome.SETUP_FAULT, ClientMessages.TOKEN_ROUTE_GAVE_NO_TOKEN.with());
            }
            return AccessToken.lasting(value, clock.instant(), KEPT);
        } catch (ExecutionException e) {
            // The class alone: a message may quote the token, or the credentials that fetch it.
            throw new NoAnswer(
                    QueryOutcome.FAILED,
                    ClientMessages.TOKEN_ROUTE_FAILED.with(
                            requireNonNullElse(e.getCause(), e).getClass().getSimpleName()));
        } catch (TimeoutException e) {
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.TOKEN_ROUTE_TOO_SLOW.with());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(QueryOutcome.FAILED, ClientMessages.STOPPED_BEFORE_TOKEN.with());
        } finally {
            answer.cancel(true);
        }
    }

    private String call(boolean lastWasRefused) throws Exception {
        try (ProducerTemplate producer = camel.createProducerTemplate()) {
            Exchange exchange = producer.request(
                    "direct:" + NAME, asked -> asked.getIn().setHeader("tokenRefused", lastWasRefused));
            if (exchange.getException() != null) {
                throw exchange.getException();
            }
            return requireNonNullElse(exchange.getMessage().getBody(String.class), "");
        }
    }
}
