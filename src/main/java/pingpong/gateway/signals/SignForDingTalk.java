package pingpong.gateway.signals;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import org.apache.camel.Exchange;
import org.apache.camel.NoSuchHeaderException;
import org.apache.camel.Processor;
import org.apache.camel.support.ExchangeHelper;
import pingpong.gateway.PublicApi;

/** Adds a DingTalk robot's timestamp and signature to the address in the header CamelHttpUri. */
@PublicApi
public final class SignForDingTalk implements Processor {
    private final String secret;

    /** With no secret it signs nothing. */
    public SignForDingTalk(String secret) {
        this.secret = secret.strip();
    }

    @Override
    public void process(Exchange exchange) throws GeneralSecurityException, NoSuchHeaderException {
        if (!secret.isEmpty()) {
            String address = ExchangeHelper.getMandatoryHeader(exchange, Exchange.HTTP_URI, String.class)
                    .strip();
            long millis = System.currentTimeMillis();
            String signature = RobotSignature.of(secret, millis + "\n" + secret);
            exchange.getMessage()
                    .setHeader(
                            Exchange.HTTP_URI,
                            address + (address.contains("?") ? "&" : "?") + "timestamp=" + millis + "&sign="
                                    + URLEncoder.encode(signature, UTF_8));
        }
    }
}
