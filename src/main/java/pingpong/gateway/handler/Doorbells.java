package pingpong.gateway.handler;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import pingpong.gateway.database.AfterCommit;
import pingpong.gateway.settings.worker.Doorbell;

/** Tells this node's handlers that their queues have changed. */
final class Doorbells {
    private final Map<String, Doorbell> byHandler = new ConcurrentHashMap<>();

    public Doorbell of(String handler) {
        return byHandler.computeIfAbsent(handler, name -> new Doorbell());
    }

    public void ringAfterCommit(String handler) {
        AfterCommit.run(of(handler)::ring);
    }
}
