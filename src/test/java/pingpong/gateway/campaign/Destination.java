package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.time.Instant;
import java.util.function.Supplier;
import pingpong.gateway.campaign.LoopbackServer.Answer;

/** What the handlers call. It fails or hangs to order, and tells the ledger of each call by the webhook handler. */
final class Destination implements LoopbackServer.Responder {
    enum Mood {
        WORKING,
        FAILING,
        HANGING
    }

    private final Supplier<Ledger> ledger;
    private Mood mood = Mood.WORKING;

    Destination(Supplier<Ledger> ledger) {
        this.ledger = ledger;
    }

    synchronized void set(Mood next) {
        mood = next;
        notifyAll();
    }

    @Override
    public synchronized Answer answer(HttpExchange request, byte[] body) throws InterruptedException {
        boolean accepted = mood == Mood.WORKING;
        if (request.getRequestURI().getPath().equals("/webhook")) {
            ledger.get().calls.add(new Ledger.Call(new String(body, UTF_8), accepted, Instant.now()));
        }
        while (mood == Mood.HANGING) {
            wait();
        }
        return new Answer(accepted ? 204 : 500, "");
    }
}
