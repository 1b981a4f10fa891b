package pingpong.gateway.settings.http;

import java.net.Socket;
import org.apache.hc.client5.http.io.ManagedHttpClientConnection;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.DefaultBHttpClientConnection;
import org.apache.hc.core5.http.impl.io.SocketHolder;
import org.jspecify.annotations.Nullable;

/** The client's usual connection logs every byte at DEBUG. Whoever turns that on for a handler must not see a secret. */
final class UnloggedConnection extends DefaultBHttpClientConnection implements ManagedHttpClientConnection {
    UnloggedConnection() {
        super(Http1Config.custom()
                .setMaxLineLength(32 << 10)
                .setMaxHeaderCount(200)
                .build());
    }

    @Override
    public @Nullable Socket getSocket() {
        SocketHolder holder = getSocketHolder();
        return holder == null ? null : holder.getSocket();
    }

    @Override
    public void passivate() {}

    @Override
    public void activate() {}
}
