package pingpong.gateway.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Relay;

/** Sessions while the provider, a node and the database fail in turn. {@link SignOnIT} runs it. */
abstract class OutagesInBrowser {
    private final Company company = SignOnIT.company;
    private final URI shop = company.proxied("/shop");

    @Test
    void theConsoleOutlastsItsProviderItsNodeAndItsDatabase() throws Exception {
        try (Relay toDatabase = new Relay(company.databasePort());
                Person alice = new Person(SignOnIT.browser, "en", 1440);
                Person admin = new Person(SignOnIT.browser, "en", 1440);
                Person finance = new Person(SignOnIT.browser, "zh-CN", 390)) {
            ConsoleTab hers = alice.open("/", shop, company.provider.issuer);
            ProviderInBrowser.signInAtTheProvider(hers, "alice");
            assertThat(hers.named(HEADING, "Needs a person")).isVisible();
            admin.signIn(shop, "admin", Gateway.ADMIN_PASSWORD);
            finance.signIn(shop, "finance", "old-password");
            String token = company.provider.tokenOfTheOrderService();
            String adminsSession = admin.browser.cookies().stream()
                    .filter(cookie -> cookie.httpOnly)
                    .map(cookie -> new String(Base64.getDecoder().decode(cookie.value), UTF_8))
                    .findFirst()
                    .orElseThrow();

            company.provider.close();
            try (Gateway second = company.startSecondShopNode(toDatabase)) {
                assertThat(storedSessions(second)).contains(adminsSession);
                company.shop.close();

                assertThat(alice.nameAt(shop)).isEqualTo("alice");
                assertThat(admin.nameAt(shop)).isEqualTo("admin");
                assertThat(finance.nameAt(shop)).as("Her password has changed").isNull();
                new Api(second.managementUrl(""), null)
                        .withToken(token)
                        .get("/api/me")
                        .isProblem(503, "provider cannot be reached");
                ConsoleTab tab = finance.open("/", shop);
                tab.named(LINK, "通过 Example Ltd 登录").click();
                assertThat(tab.page.getByRole(ALERT)).containsText("无法连接身份提供方");
                tab.picture("provider-down");

                assertThat(admin.nameAt(shop)).isEqualTo("admin");
                toDatabase.cut();
                finance.signIn(shop, "finance", "new-password");
                assertThat(finance.nameAt(shop)).isEqualTo("finance");
                admin.browser.request().get(shop + "/hawtio/auth/logout");
                assertThat(admin.nameAt(shop)).isNull();
                assertThat(hers.page.locator("main")).containsText("database");
                assertThat(alice.nameAt(shop)).isEqualTo("alice");
                hers.picture("database-down");

                toDatabase.fix();
                Gateway.await().ignoreExceptions().untilAsserted(() -> {
                    second.clock().advance(Duration.ofSeconds(10));
                    assertThat(alice.nameAt(shop)).isEqualTo("alice");
                    assertThat(storedSessions(second)).doesNotContain(adminsSession);
                });
                assertThat(finance.nameAt(shop)).isEqualTo("finance");
            }
        }
    }

    private static List<String> storedSessions(Gateway node) {
        return node.sql()
                .sql("SELECT session_id FROM gateway.console_session")
                .query(String.class)
                .list();
    }
}
