package pingpong.gateway.forward;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where the shipped handlers send.
 *
 * @param forwardTo Any Camel endpoint, such as https://erp.example/results, log:results or kafka:results. Without one,
 *     results wait.
 * @param forwardSecret Signs what is sent, as Standard Webhooks: whsec_ and Base64.
 */
@ConfigurationProperties("gateway")
public record ForwardSettings(
        @DefaultValue("") String forwardTo,
        @DefaultValue("") String forwardSecret) {

    @Override
    public String toString() {
        return "ForwardSettings";
    }
}
