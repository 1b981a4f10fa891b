package pingpong.gateway.forward;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.time.Clock;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.PublicApi;
import pingpong.gateway.settings.InvalidSettings;

/** Adds the Standard Webhooks headers for the body as it now is, with the event id as the message's id. */
@PublicApi
public final class SignWebhook implements Processor {
    private final @Nullable Webhook webhook;
    private final Clock clock;

    /** For a route that declares a signer of its own. */
    public SignWebhook(String secret) {
        this(secret, "A webhook's secret", Clock.systemUTC());
        InvalidSettings.require(webhook != null, "A webhook's secret cannot be empty");
    }

    /** With no secret it signs nothing. */
    public SignWebhook(String secret, String setting, Clock clock) {
        try {
            this.webhook = secret.isBlank() ? null : new Webhook(secret.strip());
        } catch (EmptyWebhookSecretException | IllegalArgumentException e) {
            throw new InvalidSettings(
                    setting + " must be whsec_ and Base64, as made by:" + " echo whsec_$(openssl rand -base64 32)");
        }
        this.clock = clock;
    }

    @Override
    public void process(Exchange exchange) throws WebhookSigningException {
        if (webhook != null) {
            Message message = exchange.getMessage();
            String id = message.getHeader("eventId", String.class);
            String body = message.getBody(String.class);
            long now = clock.instant().getEpochSecond();
            message.setBody(body);
            message.setHeader("webhook-id", id);
            message.setHeader("webhook-timestamp", String.valueOf(now));
            message.setHeader("webhook-signature", webhook.sign(id, now, body));
        }
    }

    /** A later step may change the body, or send it to someone who could pass it on under this signature. */
    void removeSignature(Message message) {
        if (webhook != null) {
            message.removeHeaders("webhook-(id|timestamp|signature)");
        }
    }
}
