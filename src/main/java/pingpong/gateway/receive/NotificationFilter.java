package pingpong.gateway.receive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.signature.SignedRequest;

/** Takes notifications off the server ahead of every other filter: their signature is all the sign-in they have. */
@SuppressWarnings("serial") // A container does not serialise its filters.
final class NotificationFilter extends HttpFilter {
    private static final Duration[] LATENCIES = IntStream.of(5, 25, 100, 500, 2000, 8000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final ReceiveSettings settings;
    private final NotificationEngine engine;
    private final UnverifiedRequests unverified;
    private final MeterRegistry meters;
    private final Semaphore places;
    private final Semaphore memory;
    private final Map<Integer, Timer> timers = new ConcurrentHashMap<>();

    NotificationFilter(
            ReceiveSettings settings, NotificationEngine engine, UnverifiedRequests unverified, MeterRegistry meters) {
        this.settings = settings;
        this.engine = engine;
        this.unverified = unverified;
        this.meters = meters;
        this.places = new Semaphore(settings.mostAtOnce());
        this.memory = new Semaphore(settings.mostAtOnce());
        // A rate needs a series that was there before its first event.
        IntStream.of(200, 400, 503).forEach(this::timer);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getRequestURI();
        String base = request.getContextPath() + settings.path();
        if (request.getDispatcherType() != DispatcherType.REQUEST) {
            // After a failed read the server asks the application for an error page, though the sender has its answer.
            if (!AwaitBody.hasTaken(request)) {
                chain.doFilter(request, response);
            }
        } else if (!path.startsWith(base) || (path.length() > base.length() && path.charAt(base.length()) != '/')) {
            if (settings.exclusive()) {
                unverified.notFound(request, base);
                AwaitBody.discard(request, response, Answer.NOT_FOUND);
            } else {
                chain.doFilter(request, response);
                if (response.getStatus() == Answer.NOT_FOUND.status()) {
                    unverified.notFound(request, base);
                }
            }
        } else if (!request.getMethod().equals("POST")) {
            unverified.notPost(request);
            response.setHeader("Allow", "POST");
            AwaitBody.discard(request, response, Answer.NOT_POST);
        } else {
            AwaitBody.then(request, response, memory, new Receiving(request, path.substring(base.length())));
        }
    }

    /** One POST to the receiving path. It takes a place only once its body is in. */
    private final class Receiving implements AwaitBody.Receiver {
        private final HttpServletRequest request;
        private final String below;
        private final long start = System.nanoTime();

        Receiving(HttpServletRequest request, String below) {
            this.request = request;
            this.below = below;
        }

        @Override
        public Answer arrived(byte[] body) {
            if (!places.tryAcquire()) {
                return refused(EarlyRefusal.OVERLOAD);
            }
            try {
                return timed(engine.answer(
                        new SignedRequest(request.getRequestURI(), below, name -> header(request, name), body),
                        start,
                        refused -> unverified.refused(request, refused)));
            } finally {
                places.release();
            }
        }

        @Override
        public Answer refused(EarlyRefusal refusal) {
            unverified.refused(request, refusal.refused());
            return timed(refusal.answer());
        }

        private Answer timed(Answer answer) {
            timer(answer.status()).record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            return answer;
        }
    }

    /** The server reads a header as ISO-8859-1, but a Date with Chinese names is sent and signed in UTF-8. */
    private static @Nullable String header(HttpServletRequest request, String name) {
        String value = request.getHeader(name);
        return value != null && name.equals("date") ? new String(value.getBytes(ISO_8859_1), UTF_8) : value;
    }

    private Timer timer(int status) {
        return timers.computeIfAbsent(
                status,
                unused -> Timer.builder("gateway.answers")
                        .description("Answers to notifications")
                        .tag("status", String.valueOf(status))
                        .serviceLevelObjectives(LATENCIES)
                        .register(meters));
    }
}
