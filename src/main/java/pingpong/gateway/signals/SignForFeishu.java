package pingpong.gateway.signals;

import java.security.GeneralSecurityException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Processor;
import pingpong.gateway.PublicApi;

/** Adds a Feishu or Lark robot's timestamp and signature to a body that is a map. */
@PublicApi
public final class SignForFeishu implements Processor {
    private final String secret;

    /** With no secret it signs nothing. */
    public SignForFeishu(String secret) {
        this.secret = secret.strip();
    }

    @Override
    public void process(Exchange exchange) throws GeneralSecurityException, InvalidPayloadException {
        if (!secret.isEmpty()) {
            Map<?, ?> unsigned = exchange.getMessage().getMandatoryBody(Map.class);
            Map<Object, Object> body = new LinkedHashMap<>(unsigned);
            String seconds = String.valueOf(System.currentTimeMillis() / 1000);
            body.put("timestamp", seconds);
            // Unlike DingTalk, it takes this text as the key, and signs nothing.
            body.put("sign", RobotSignature.of(seconds + "\n" + secret, ""));
            exchange.getMessage().setBody(body);
        }
    }
}
