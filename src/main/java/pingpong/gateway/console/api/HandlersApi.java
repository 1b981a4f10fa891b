package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.console.view.HandlerList;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.handler.Handlers;
import pingpong.gateway.handler.Replays;

@RestController
@RequestMapping("/api/handlers")
final class HandlersApi {
    record Paused(String name, boolean paused) {}

    private final HandlerList list;
    private final Handlers handlers;
    private final Replays replays;
    private final BulkQueueing queueing;
    private final Catalog catalog;

    HandlersApi(HandlerList list, Handlers handlers, Replays replays, BulkQueueing queueing, Catalog catalog) {
        this.list = list;
        this.handlers = handlers;
        this.replays = replays;
        this.queueing = queueing;
        this.catalog = catalog;
    }

    @GetMapping
    Page<HandlerList.Handler> list() {
        return Page.whole(list.all());
    }

    @PostMapping("/{name}/pause")
    Paused pause(@PathVariable String name, HttpServletRequest request) throws IOException {
        handlers.pause(name, Bodies.attribution(request));
        return new Paused(name, true);
    }

    @PostMapping("/{name}/resume")
    Paused resume(@PathVariable String name, HttpServletRequest request) throws IOException {
        handlers.resume(name, Bodies.attribution(request));
        return new Paused(name, false);
    }

    @PostMapping("/{name}/backfill")
    Bulk backfill(@PathVariable String name, HttpServletRequest request) throws IOException {
        Arguments body = Bodies.arguments(request, "kind", "from", "to", "dryRun");
        String kind = body.kind(catalog);
        List<String> kinds = kind == null ? List.of() : List.of(kind);
        Attribution act = Bodies.attribution(request, body);
        return queueing.run(name, false, body, (period, dryRun) -> replays.queuePast(name, kinds, period, dryRun, act));
    }
}
