package example.shop;

import static example.shop.RunningShop.CLERK;
import static example.shop.RunningShop.get;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs with -Pconsole. */
@Tag("console")
class ConsoleTest {
    private static final String ADMIN = "admin:admins-password";

    @Test
    void aShopThatAsksGetsTheConsoleAndTheEmbeddedDatabase(@TempDir Path folder) throws Exception {
        try (RunningShop shop = RunningShop.start(
                folder,
                "gateway.database.embedded=true",
                "gateway.console.enabled=true",
                "hawtio.enabled=false",
                "gateway.admin.password=admins-password",
                "management.server.address=127.0.0.1",
                "management.server.port=0")) {
            shop.assertSettles("P1");
            URI console = URI.create(
                    "http://127.0.0.1:" + shop.context().getEnvironment().getProperty("local.management.port"));

            assertThat(folder.resolve("postgres")).isNotEmptyDirectory();
            assertThat(get(console.resolve("/api/orders"), ADMIN).body()).contains("\"orderNo\":\"P1\"");
            assertThat(get(console.resolve("/hawtio/"), ADMIN).body()).contains("<html");
            assertThat(get(console.resolve("/api/orders"), "").statusCode()).isEqualTo(401);
            assertThat(get(console.resolve("/api/orders"), CLERK).statusCode()).isEqualTo(401);
            assertThat(get(shop.url("/applications/P1"), ADMIN).statusCode()).isEqualTo(401);
        }
    }
}
