package pingpong.gateway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.Unmatched;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.receive.ReceiveSettings;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.http.HttpCall;
import pingpong.gateway.settings.http.HttpCaller;
import pingpong.gateway.settings.http.HttpReply;
import pingpong.gateway.signature.RequestSigner;
import pingpong.gateway.signature.SignatureSettings;
import tools.jackson.databind.JsonNode;

@Command(
        name = "send",
        description = {
            "Sign and post a notification as PingPong would. With no arguments, it registers a sample account"
                    + " application and sends its result.",
            "It reads the same settings as serve, and takes any as --name=value."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Send implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", arity = "0..1", paramLabel = "EVENT_TYPE", description = "Such as OPEN_APPLY_VA_RESULT.")
    String eventType = SampleOrder.EVENT_TYPE;

    @Parameters(index = "1", arity = "0..1", paramLabel = "MSG", description = "The JSON of msg, or @file.")
    @Nullable
    String msg;

    @Option(names = "--body", paramLabel = "FILE", description = "Send this file as the whole body, byte for byte.")
    @Nullable
    Path body;

    @Option(names = "--url", description = "Where to post. Default: the gateway on this machine.")
    @Nullable
    URI url;

    @Option(names = "--wait", description = "Print its outcome and deliveries. Exit with 1 if held or not delivered.")
    boolean wait;

    @Option(names = "--force", description = "Send even to another machine, or to a gateway with a public address.")
    boolean force;

    @Option(names = "--api", description = "The management port. Default: that of this machine's gateway.")
    @Nullable
    URI api;

    @Option(names = "--timeout", description = "How long to wait, such as 2m. Default: 30s.", converter = Seconds.class)
    Duration timeout = Duration.ofSeconds(30);

    private final HttpCaller http = new HttpCaller(Duration.ofSeconds(10), 32 << 20);

    @Unmatched
    List<String> settings = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandSettings configured = new CommandSettings(settings);
        URI target = url != null
                ? url
                : URI.create("http://127.0.0.1:" + configured.environment().getProperty("server.port")
                        + configured.bind(ReceiveSettings.class).path());
        SampleOrder sample = new SampleOrder("P" + Instant.now().toEpochMilli());
        boolean registers = body == null && msg == null && eventType.equals(SampleOrder.EVENT_TYPE);
        if (!force) {
            refusePublic(target, configured, wait || registers);
        }
        byte[] bytes = body != null ? Files.readAllBytes(body) : envelope(sample);
        HttpCall request = signed(target, bytes, configured);
        PrintWriter out = spec.commandLine().getOut();
        FollowNotification follow = wait ? new FollowNotification(apiClient(configured), out) : null;
        if (registers) {
            sample.register(apiClient(configured), out);
        }
        boolean accepted = false;
        try {
            HttpReply answer = post(request);
            out.println(answer.status() + " " + answer.text());
            accepted = answer.status() == 200;
        } finally {
            out.flush();
            if (registers && !accepted) {
                sample.cancel(apiClient(configured));
            }
        }
        boolean well = accepted && (follow == null || follow.toItsEnd(bytes, timeout));
        out.flush();
        return well ? 0 : 1;
    }

    /** The gateway is asked too, because it may have been started with settings that this shell does not have. */
    private void refusePublic(URI target, CommandSettings configured, boolean needsApi)
            throws IOException, InterruptedException {
        PublicAddress.refuse(configured.bind(PingPongSettings.class).publicUrls());
        PublicAddress.refuseUnlessLocal(target);
        if (api != null) {
            PublicAddress.refuseUnlessLocal(api);
        }
        JsonNode running;
        try {
            running = apiClient(configured).read("/version");
        } catch (InvalidSettings noAccess) {
            if (needsApi) {
                throw noAccess;
            }
            return;
        }
        PublicAddress.refuse(running.path("publicUrls").valueStream().toList());
    }

    private static HttpCall signed(URI target, byte[] bytes, CommandSettings configured) {
        RequestSigner signer =
                new RequestSigner(configured.bind(PingPongSettings.class), configured.bind(SignatureSettings.class));
        return HttpCall.json("POST", target, bytes).with(signer.sign(target, bytes, Instant.now()));
    }

    private ApiClient apiClient(CommandSettings configured) throws IOException {
        String password = configured.environment().getProperty("gateway.admin.password", "");
        if (password.isBlank()) {
            Path file = configured.bind(FolderSettings.class).data().resolve("admin-password");
            InvalidSettings.require(
                    Files.isReadable(file),
                    "--wait and the sample order need admin's password: set GATEWAY_ADMIN_PASSWORD, since " + file
                            + " cannot be read");
            password = Files.readString(file);
        }
        String port = configured.environment().getProperty("management.server.port");
        return new ApiClient(http, api != null ? api : URI.create("http://127.0.0.1:" + port), password.strip());
    }

    private byte[] envelope(SampleOrder sample) throws IOException {
        long now = Instant.now().toEpochMilli();
        String text = msg == null
                ? sample.msg()
                : msg.startsWith("@")
                        ? Files.readString(Path.of(msg.substring(1))).replaceFirst("^\uFEFF", "")
                        : msg;
        Map<String, Object> envelope = new LinkedHashMap<>();
        envelope.put("event_type", eventType);
        envelope.put("msg", text.strip());
        envelope.put("msg_id", UUID.randomUUID().toString());
        envelope.put("send_count", 1);
        envelope.put("version", now);
        return Json.EXACT.writeValueAsBytes(envelope);
    }

    private HttpReply post(HttpCall request) throws InterruptedException {
        try {
            return http.send(request);
        } catch (IOException e) {
            throw new InvalidSettings(
                    "No answer from " + request.url() + " (" + Text.cause(e) + "). Is the gateway running there?");
        }
    }

    /** A duration as settings write it, where a bare number is seconds. */
    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            try {
                return DurationStyle.detectAndParse(text, ChronoUnit.SECONDS);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + text + "' is not a duration such as 30s or 2m");
            }
        }
    }
}
