package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.RequestOptions;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pingpong.gateway.problem.text.Json;

/** One browser with several tabs, which share its cookies. */
final class Person implements AutoCloseable {
    final BrowserContext browser;
    private final List<ConsoleTab> tabs = new ArrayList<>();

    Person(Browser chromium, String locale, int width) {
        browser = chromium.newContext(new Browser.NewContextOptions()
                .setIgnoreHTTPSErrors(true)
                .setLocale(locale)
                .setViewportSize(width, 800));
    }

    /** A new tab, which may load only what is below these addresses. It opens a page of the first. */
    ConsoleTab open(String page, URI... allowed) {
        ConsoleTab tab = new ConsoleTab(browser.newPage(), List.of(allowed));
        tabs.add(tab);
        tab.page.navigate(allowed[0] + page);
        return tab;
    }

    /** With a password, and without loading a page. */
    void signIn(URI console, String name, String password) {
        assertThat(browser.request()
                        .post(
                                console + "/hawtio/auth/login",
                                RequestOptions.create().setData(Map.of("username", name, "password", password)))
                        .status())
                .isEqualTo(200);
    }

    /** Null if not signed in there. */
    String nameAt(URI console) {
        APIResponse answer = browser.request().get(console + "/hawtio/user");
        assertThat(answer.status()).isIn(200, 401);
        return answer.ok() ? Json.EXACT.readTree(answer.body()).asString() : null;
    }

    @Override
    public void close() {
        tabs.forEach(tab -> tab.picture("last-" + tab.hashCode()));
        browser.close();
        assertThat(tabs).flatMap(tab -> tab.faults).isEmpty();
    }
}
