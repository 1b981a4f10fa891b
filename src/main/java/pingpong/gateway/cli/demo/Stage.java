package pingpong.gateway.cli.demo;

import static org.springframework.core.env.StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
import static org.springframework.core.env.StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.server.GatewayApplication;
import pingpong.gateway.settings.PrivateFiles;
import pingpong.gateway.settings.routes.RouteFiles;

/** The demo's sandbox, ERP and gateway, on loopback, with all their files in one folder. */
final class Stage implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String APP_ID = "demo-app";

    final Path routes;
    final String password;
    final Sandbox sandbox;
    final Erp erp;
    final ConfigurableApplicationContext gateway;
    private final int managementPort = portOrAnother(8081);

    Stage(Path folder) throws IOException {
        routes = folder.resolve("routes");
        password = PrivateFiles.password(folder.resolve("admin-password"));
        copyShippedRoutes();
        String secret = UUID.randomUUID().toString();
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), portOrAnother(8090));
        sandbox = Sandbox.start(new SandboxSettings(APP_ID, secret, address, 60, 4, 1));
        erp = new Erp();
        try {
            gateway = start(settings(folder, secret));
        } catch (RuntimeException e) {
            sandbox.close();
            erp.close();
            throw e;
        }
        String port = gateway.getEnvironment().getProperty("local.server.port");
        sandbox.notifyAt(List.of(URI.create("http://" + LOOPBACK + ":" + port + "/notify/receive")));
    }

    String consoleUrl() {
        return "http://" + LOOPBACK + ":" + managementPort + "/hawtio/";
    }

    static Path log(Path folder) {
        return folder.resolve("gateway.log");
    }

    private void copyShippedRoutes() throws IOException {
        Files.createDirectories(routes.resolve("handlers"));
        for (String part : List.of("", "handlers/")) {
            for (Map.Entry<String, String> file : RouteFiles.shipped(part).entrySet()) {
                Files.writeString(routes.resolve(file.getKey()), file.getValue());
            }
        }
    }

    private Map<String, Object> settings(Path folder, String secret) throws IOException {
        Map<String, Object> settings = new HashMap<>(Subject.gatewaySettings());
        settings.put("spring.config.location", "");
        settings.put("pingpong.app-id", APP_ID);
        settings.put("pingpong.app-secret", secret);
        settings.put("pingpong.api-url", sandbox.url().toString());
        settings.put("server.address", LOOPBACK);
        settings.put("server.port", portOrAnother(8080));
        settings.put("management.server.port", managementPort);
        settings.put("gateway.admin.password", password);
        settings.put("gateway.data-dir", folder.resolve("data").toString());
        settings.put("gateway.routes-dir", routes.toString());
        settings.put("gateway.routes.reload", true);
        settings.put("gateway.forward-to", erp.url());
        settings.put("gateway.handlers.first-delay", "1s");
        settings.put("logging.file.name", log(folder).toString());
        settings.put("logging.threshold.console", "OFF");
        settings.put("logging.register-shutdown-hook", false);
        return settings;
    }

    /** Blind to the user's settings: with those it might write made-up results to a real database or queue. */
    private static ConfigurableApplicationContext start(Map<String, Object> settings) {
        StandardEnvironment environment = new StandardEnvironment();
        for (String name : List.of(SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME)) {
            environment.getPropertySources().remove(name);
        }
        environment.getPropertySources().addFirst(new MapPropertySource("demo", settings));
        SpringApplication application = new SpringApplication(GatewayApplication.class);
        application.setEnvironment(environment);
        application.setRegisterShutdownHook(false);
        return application.run();
    }

    private static int portOrAnother(int usual) throws IOException {
        try (ServerSocket socket = new ServerSocket(usual, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException taken) {
            if (usual == 0) {
                throw taken;
            }
            return portOrAnother(0);
        }
    }

    @Override
    public void close() {
        gateway.close();
        sandbox.close();
        erp.close();
    }
}
