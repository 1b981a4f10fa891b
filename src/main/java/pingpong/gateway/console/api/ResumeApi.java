package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.problem.text.Message;

@RestController
final class ResumeApi {
    record Resumed(boolean resumed) {}

    private final Restorations restorations;
    private final AuditTrail audit;

    ResumeApi(Restorations restorations, AuditTrail audit) {
        this.restorations = restorations;
        this.audit = audit;
    }

    @PostMapping("/api/resume")
    Resumed resume(HttpServletRequest request) throws IOException {
        Attribution by = Bodies.attribution(request);
        return new Resumed(restorations.resume(ended -> audit.record(by, "resume", subject(ended), null)));
    }

    private static Message subject(Restoration ended) {
        return ConsoleMessages.SUBJECT_GATEWAY.with(ended.incompleteFrom().truncatedTo(ChronoUnit.SECONDS));
    }
}
