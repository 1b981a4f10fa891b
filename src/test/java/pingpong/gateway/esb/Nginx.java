package pingpong.gateway.esb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;

/** The system's nginx with the shipped configuration, of which only addresses and the certificate's folder change. */
public final class Nginx implements AutoCloseable {
    private static final String MAIN = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                log_format upstreams '$request_uri $upstream_addr';
                access_log access.log upstreams;
                client_body_temp_path .;
                proxy_temp_path .;
                fastcgi_temp_path .;
                uwsgi_temp_path .;
                scgi_temp_path .;
                include gateway.conf;
            }
            """;

    /** Like containers, the nodes have an address each, and the same port. */
    static final String FIRST_NODE = "127.0.0.2";

    static final String SECOND_NODE = "127.0.0.3";

    public final int port = GatewayJar.freePort();
    final int healthPort = GatewayJar.freePort();
    final HttpClient client;
    private final Path folder;
    private final Process process;

    Nginx(Path folder, DockerDns dns, int nodesPort) throws Exception {
        this(folder, dns, Map.of("gateways:8080", "gateways:" + nodesPort));
    }

    Nginx(Path folder, DockerDns dns, Map<String, String> findingTheNodes) throws Exception {
        this(folder, Files.readString(Path.of("examples/nginx/gateway.conf")), (nginx, changes) -> {
            changes.putAll(findingTheNodes);
            changes.put("resolver 127.0.0.11", "resolver 127.0.0.1:" + dns.port());
            changes.put("127.0.0.1:8088", "127.0.0.1:" + nginx.healthPort);
        });
    }

    /** With a configuration whose upstream addresses are already the test's. */
    public Nginx(Path folder, String configuration) throws Exception {
        this(folder, configuration, (nginx, changes) -> {});
    }

    private Nginx(Path folder, String shipped, BiConsumer<Nginx, Map<String, String>> addresses) throws Exception {
        this.folder = folder;
        String configuration = shipped;
        Map<String, String> changes = new HashMap<>();
        addresses.accept(this, changes);
        changes.put("listen 443", "listen 127.0.0.1:" + port);
        changes.put("/etc/nginx/tls", folder.toString());
        for (Map.Entry<String, String> change : changes.entrySet()) {
            assertThat(configuration).contains(change.getKey());
            configuration = configuration.replace(change.getKey(), change.getValue());
        }
        Gateway.write(folder, "gateway.conf", configuration);
        Gateway.write(folder, "nginx.conf", MAIN);
        Process openssl = start(("openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
                        + " -subj /CN=test -addext subjectAltName=IP:127.0.0.1")
                .split(" "));
        assertThat(openssl.waitFor()).as(this::output).isZero();
        client = HttpClient.newBuilder().sslContext(trusting(certificate())).build();
        process = start("nginx", "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr");
        Gateway.await().until(() -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
        assertThat(process.isAlive()).as(this::output).isTrue();
    }

    public Certificate certificate() throws IOException, GeneralSecurityException {
        try (InputStream pem = Files.newInputStream(folder.resolve("fullchain.pem"))) {
            return CertificateFactory.getInstance("X.509").generateCertificate(pem);
        }
    }

    /** A line for each request: its path, and the gateways that were tried. */
    String accessLog() throws IOException {
        return Files.readString(folder.resolve("access.log"));
    }

    private Process start(String... command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output.log").toFile())
                .start();
    }

    private String output() {
        return org.assertj.core.util.Files.contentOf(
                folder.resolve("output.log").toFile(), UTF_8);
    }

    private static SSLContext trusting(Certificate certificate) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        store.setCertificateEntry("nginx", certificate);
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
