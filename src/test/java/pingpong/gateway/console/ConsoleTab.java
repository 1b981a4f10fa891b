package pingpong.gateway.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.LINK;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.AriaRole;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pingpong.gateway.testing.Gateway;

/** One person's browser, which notes whatever a page must never do. */
final class ConsoleTab {
    final Page page;
    final List<String> faults = new ArrayList<>();

    /** Hawtio does not finish starting if one of its files fails to load, and it does not say so. */
    private final List<String> failedRequests = new ArrayList<>();

    ConsoleTab(Browser browser, URI base) {
        this(browser, base, new Browser.NewPageOptions().setViewportSize(1440, 900));
    }

    ConsoleTab(Browser browser, URI base, Browser.NewPageOptions options) {
        this(browser.newPage(options.setBaseURL(base.toString())), List.of(base));
    }

    ConsoleTab(Page page, List<URI> allowed) {
        this.page = page;
        page.setDefaultTimeout(Long.getLong("await.seconds", 60) * 1000.0);
        page.onPageError(error -> faults.add("Uncaught: " + error));
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            String url = request.url().replaceFirst("^blob:", "") + "/";
            if (allowed.stream().noneMatch(base -> url.startsWith(base + "/"))) {
                faults.add("Loaded " + request.url());
            }
        });
        page.onRequestFailed(request -> failedRequests.add(request.failure() + " " + request.url()));
        page.onResponse(response -> {
            if (response.status() >= 500) {
                failedRequests.add(response.status() + " " + response.url());
            }
        });
        page.onDialog(dialog -> {
            faults.add("A script opened a dialog: " + dialog.message());
            dialog.dismiss();
        });
    }

    static Locator named(Locator within, AriaRole role, String name) {
        return within.getByRole(
                role, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator named(AriaRole role, String name) {
        return named(page.locator("body"), role, name);
    }

    void signIn(String name, String password) {
        try {
            page.locator("#pf-login-username-id").fill(name);
        } catch (TimeoutError e) {
            throw new AssertionError(
                    "No sign-in form at %s. Failed requests: %s. Faults: %s. The page says: %s"
                            .formatted(
                                    page.url(),
                                    failedRequests,
                                    faults,
                                    page.locator("body").innerText()),
                    e);
        }
        page.locator("#pf-login-password-id").fill(password);
        page.locator("#pf-login-password-id").press("Enter");
    }

    void signOut() {
        page.locator("#hawtio-header-user-dropdown-toggle").click();
        page.getByText("Log out").click();
        assertThat(page.getByText("Sign in to the PingPong gateway")).isVisible();
    }

    /** Hawtio's PingPong or Camel. */
    void plugin(String name) {
        named(page.locator("#page-sidebar"), LINK, name).click();
    }

    void open(String tab) {
        plugin("PingPong");
        named(named(AriaRole.NAVIGATION, "PingPong"), LINK, tab).click();
    }

    void search(String text) {
        plugin("PingPong");
        Locator box = page.getByPlaceholder("Order number or client_id");
        box.fill(text);
        box.press("Enter");
    }

    Locator table(String label) {
        return page.locator("table[aria-label='" + label + "']");
    }

    Locator row(String table, String text) {
        return table(table).locator("tbody").filter(new Locator.FilterOptions().setHasText(text));
    }

    Locator dialog() {
        return page.getByRole(DIALOG);
    }

    void confirm(String button, String reason) {
        dialog().getByLabel("Reason, for the audit trail").fill(reason);
        named(dialog(), BUTTON, button).click();
    }

    /** Presses a button, gives a reason, and waits for the dialog to close. */
    void act(Locator within, String button, String reason) {
        named(within, BUTTON, button).click();
        confirm(button, reason);
        assertThat(dialog()).hasCount(0);
    }

    void closeDialog() {
        named(dialog(), BUTTON, "Close").click();
        assertThat(dialog()).hasCount(0);
    }

    /** Has the page read again, as it does when its tab comes to the front, without waiting for its next turn. */
    void refreshUntil(Locator part, String text) {
        Gateway.await().pollInSameThread().until(() -> {
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
            return String.join(" ", part.allTextContents()).contains(text);
        });
    }

    /** Only with -Dpictures=FOLDER. */
    void picture(String name) {
        String folder = System.getProperty("pictures");
        if (folder != null) {
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + ".png")));
        }
    }

    /** Opens Hawtio's list of routes and ticks one. */
    Locator tickRoute(String id) {
        plugin("Camel");
        page.locator("#camel-tree-view")
                .getByText("routes", new Locator.GetByTextOptions().setExact(true))
                .click();
        // Hawtio goes back to the diagram if its tree finishes loading after the click.
        Gateway.await().pollInSameThread().until(() -> {
            named(LINK, "Routes").click();
            return table("Camel routes table").isVisible();
        });
        Locator route = table("Camel routes table").locator("tr").filter(new Locator.FilterOptions().setHasText(id));
        route.getByRole(AriaRole.CHECKBOX).check();
        return route;
    }
}
