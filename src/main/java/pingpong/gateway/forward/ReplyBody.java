package pingpong.gateway.forward;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.apache.hc.client5.http.classic.ExecRuntime;
import org.apache.hc.client5.http.entity.compress.ContentCodecRegistry;
import org.apache.hc.client5.http.entity.compress.ContentCoding;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.jspecify.annotations.Nullable;

/** As much of a reply's body as came within a size and a time. Reading it never fails: the status has been given. */
final class ReplyBody {
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();
    private boolean complete = true;

    private ReplyBody() {}

    /** Closes the connection unless the body was read to its end. */
    static ReplyBody read(@Nullable HttpEntity entity, ExecRuntime connection, int mostBytes, Duration wait) {
        ReplyBody body = new ReplyBody();
        if (entity == null) {
            return body;
        }
        try (Alarm alarm = new Alarm(wait, connection::discardEndpoint)) {
            body.complete = body.fill(entity, mostBytes) && !alarm.hasRung();
        }
        if (!body.complete) {
            connection.discardEndpoint();
        }
        return body.decoded(entity.getContentEncoding(), mostBytes);
    }

    byte[] bytes() {
        return content.toByteArray();
    }

    boolean isComplete() {
        return complete;
    }

    /** Servers label plain and empty bodies as gzip, and put charsets in this header. Such a body is left as it came. */
    private ReplyBody decoded(@Nullable String encoding, int mostBytes) {
        ContentCoding coding = encoding == null ? null : ContentCoding.fromToken(encoding);
        UnaryOperator<HttpEntity> decoder = coding == null ? null : ContentCodecRegistry.decoder(coding);
        if (decoder == null) {
            return this;
        }
        ReplyBody plain = new ReplyBody();
        plain.complete = plain.fill(decoder.apply(new ByteArrayEntity(bytes(), null)), mostBytes) && complete;
        return plain.complete || plain.content.size() > 0 ? plain : this;
    }

    /** Whether it reached the end. The stream is closed only then, because closing it would read the rest. */
    private boolean fill(HttpEntity entity, int mostBytes) {
        byte[] buffer = new byte[4096];
        try {
            InputStream in = entity.getContent();
            while (content.size() <= mostBytes) {
                int count = in.read(buffer);
                if (count < 0) {
                    in.close();
                    return true;
                }
                content.write(buffer, 0, count);
            }
            return false;
        } catch (IOException brokenOff) {
            return false;
        }
    }
}
