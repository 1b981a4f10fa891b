package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.console.view.ApprovalViews;
import pingpong.gateway.console.view.ApprovalViews.Approval;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.holds.ApprovalState;
import pingpong.gateway.dispatch.holds.Approvals;

@RestController
@RequestMapping("/api/approvals")
final class ApprovalsApi {
    private final Approvals approvals;
    private final ApprovalViews views;

    ApprovalsApi(Approvals approvals, ApprovalViews views) {
        this.approvals = approvals;
        this.views = views;
    }

    @GetMapping
    Page<Approval> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "state", "kind", "orderNo");
        return views.page(
                query.oneOf("state", ApprovalState.class), query.text("kind"), query.exact("orderNo"), query.window());
    }

    @GetMapping("/{id}")
    Approval one(@PathVariable String id) {
        return views.one(number(id));
    }

    @PostMapping("/{id}/approve")
    Approval approve(@PathVariable String id, HttpServletRequest request) throws IOException {
        approvals.approve(number(id), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/{id}/reject")
    Approval reject(@PathVariable String id, HttpServletRequest request) throws IOException {
        approvals.reject(number(id), Bodies.attribution(request));
        return one(id);
    }

    private static long number(String id) {
        return Bodies.id(id, DispatchMessages.NO_SUCH_APPROVAL);
    }
}
