package pingpong.gateway.console;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.esb.Nginx;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.TestPostgres;

/** Consoles behind nginx, each under a path prefix. */
@Tag("browser")
@Tag("nginx")
class SignOnIT {
    @TempDir
    static Path folder;

    static Gateway shop;
    static Nginx nginx;
    static Playwright playwright;
    static Browser browser;

    @BeforeAll
    static void start() throws Exception {
        shop = Gateway.start(
                TestPostgres.create(),
                folder,
                "gateway.access.users.clerk.password=clerk-password",
                "gateway.access.users.clerk.roles=register");
        nginx = new Nginx(
                folder.resolve("nginx"),
                Files.readString(Path.of("examples/nginx/console.conf"))
                        .replace("127.0.0.1:8081", shop.managementUrl("").getAuthority()));
        playwright = Playwright.create();
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(ConsoleIT.chromium()));
        PlaywrightAssertions.setDefaultAssertionTimeout(Long.getLong("await.seconds", 60) * 1000.0);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : new AutoCloseable[] {playwright, nginx, shop}) {
            if (part != null) {
                part.close();
            }
        }
    }

    static URI proxied(String path) {
        return URI.create("https://127.0.0.1:" + nginx.port + path);
    }

    @Nested
    class LocalUsers extends SessionsInBrowser {}
}
