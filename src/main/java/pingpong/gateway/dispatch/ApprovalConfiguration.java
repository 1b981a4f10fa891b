package pingpong.gateway.dispatch;

import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Database;
import pingpong.gateway.dispatch.internal.Approvals;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.internal.RegistrationChanges;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewayApprovalConfiguration", proxyBeanMethods = false)
class ApprovalConfiguration {
    @Bean
    ApprovalRequests gatewayApprovalRequests(Database database) {
        return new ApprovalRequests(database.work().sql());
    }

    @Bean
    RequestApproval gatewayRequestApproval(ApprovalRequests requests, OrderFiles files, AuditTrail audit) {
        return new RequestApproval(requests, files, audit);
    }

    @Bean
    Approvals gatewayApprovals(
            ApplyHoldAction holds, RequestApproval asking, Orders orders, RegistrationChanges registrations) {
        return new DecideApproval(holds, asking, orders, registrations);
    }

    @Bean
    Worker gatewayLapseApprovals(ApprovalRequests requests, Approvals approvals) {
        return Worker.every(Duration.ofSeconds(2), "lapsing-approvals", new LapseApprovals(requests, approvals)::run);
    }
}
