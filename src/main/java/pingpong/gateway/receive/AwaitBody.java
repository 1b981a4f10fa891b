package pingpong.gateway.receive;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Reads a body as it arrives, and holds no thread in between. A request that is answered early is still read to its
 * end, within the same limits: its sender may not hear the answer otherwise, and the server would use a thread for that.
 */
final class AwaitBody implements ReadListener, AsyncListener {
    static final Duration PATIENCE = Duration.ofSeconds(4);

    private static final long MOST_READ = 2L * BoundedBody.MOST_BYTES;

    /** What is to become of the request. Each method returns the answer to give. */
    interface Receiver {
        Answer arrived(byte[] body);

        Answer refused(EarlyRefusal refusal);
    }

    private final AsyncContext async;
    private final ServletInputStream in;
    private final HttpServletResponse response;
    private final BoundedBody body;

    /** Null once the request has its answer. */
    private @Nullable Receiver receiver;

    private long read;
    private boolean over;

    private AwaitBody(
            HttpServletRequest request, HttpServletResponse response, BoundedBody body, @Nullable Receiver receiver)
            throws IOException {
        request.setAttribute(AwaitBody.class.getName(), true);
        this.in = request.getInputStream();
        this.async = request.startAsync(request, response);
        this.response = response;
        this.body = body;
        this.receiver = receiver;
    }

    static void then(HttpServletRequest request, HttpServletResponse response, Semaphore memory, Receiver receiver)
            throws IOException {
        if (request.getContentLengthLong() > BoundedBody.MOST_BYTES) {
            discard(request, response, receiver.refused(EarlyRefusal.TOO_LARGE));
            return;
        }
        BoundedBody body = new BoundedBody(memory);
        if (readIfAllHere(request, body)) {
            receiver.arrived(body.toByteArray()).writeTo(response);
        } else {
            new AwaitBody(request, response, body, receiver).listen();
        }
    }

    static void discard(HttpServletRequest request, HttpServletResponse response, Answer answer) throws IOException {
        BoundedBody body = new BoundedBody(new Semaphore(0));
        if (readIfAllHere(request, body)) {
            answer.writeTo(response);
        } else {
            AwaitBody rest = new AwaitBody(request, response, body, null);
            rest.answerEarly(answer);
            rest.listen();
        }
    }

    static boolean hasTaken(HttpServletRequest request) {
        return request.getAttribute(AwaitBody.class.getName()) != null;
    }

    /** Takes what has come of a small body, which is usually all of it. It never waits for more. */
    private static boolean readIfAllHere(HttpServletRequest request, BoundedBody body) throws IOException {
        long announced = request.getContentLengthLong();
        if (announced < 0) {
            return request.getHeader("Transfer-Encoding") == null
                    && request.getProtocol().startsWith("HTTP/1");
        }
        if (announced > BoundedBody.FREE_BYTES) {
            return false;
        }
        ServletInputStream in = request.getInputStream();
        byte[] bytes = new byte[(int) announced];
        int count = 0;
        // Tomcat says only whether any byte can be read, and not how many.
        while (count < bytes.length && in.available() > 0) {
            int more = in.read(bytes, count, bytes.length - count);
            if (more < 0) {
                break;
            }
            count += more;
        }
        return body.add(bytes, count).isEmpty() && count == bytes.length;
    }

    private void listen() {
        async.setTimeout(PATIENCE.toMillis());
        async.addListener(this);
        in.setReadListener(this);
    }

    @Override
    public void onDataAvailable() throws IOException {
        byte[] buffer = new byte[4096];
        int count;
        while (!over && in.isReady() && (count = in.read(buffer)) >= 0) {
            read += count;
            EarlyRefusal refusal =
                    receiver == null ? null : body.add(buffer, count).orElse(null);
            if (refusal != null) {
                refuse(refusal);
            }
            if (read > MOST_READ) {
                end();
            }
        }
    }

    @Override
    public void onAllDataRead() throws IOException {
        Receiver waiting = receiver;
        receiver = null;
        if (waiting != null) {
            // Storing has a deadline of its own.
            async.setTimeout(0);
            waiting.arrived(body.toByteArray()).writeTo(response);
        }
        end();
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        giveUp();
    }

    @Override
    public void onError(Throwable failure) {
        giveUp();
    }

    @Override
    public void onError(AsyncEvent event) {
        giveUp();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        body.close();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}

    private void giveUp() {
        try {
            refuse(EarlyRefusal.TOO_SLOW);
        } catch (IOException e) {
            // The sender has gone.
        }
        end();
    }

    private void refuse(EarlyRefusal refusal) throws IOException {
        Receiver waiting = receiver;
        receiver = null;
        if (waiting != null) {
            body.close();
            answerEarly(waiting.refused(refusal));
        }
    }

    private void answerEarly(Answer answer) throws IOException {
        response.setHeader("Connection", "close");
        answer.writeTo(response);
        response.flushBuffer();
    }

    private void end() {
        if (!over) {
            over = true;
            async.complete();
        }
    }
}
