package pingpong.gateway.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.console.ConsoleIT.admin;
import static pingpong.gateway.console.ConsoleIT.api;
import static pingpong.gateway.console.ConsoleIT.push;
import static pingpong.gateway.testing.Gateway.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;

/** The shipped routes in Hawtio's diagram, and the flow on our own page. It runs in {@link ConsoleIT}. */
abstract class FlowInBrowser {
    @Test
    void hawtioDrawsEachBranchBesideTheOthersWithItsDescriptionAndItsCount() {
        deliver("F-drawn");
        admin.plugin("Camel");
        // The lines of one route must not stay in the next one's layout.
        draw("gateway-dispatch", "gateway-judge");
        draw("gateway-forward", "gateway-send");
        String order = Api.orderPath("exchange", "F-twice");
        Stream.of(201, 200)
                .forEach(status -> api.put(order, ApiCalls.expecting("1.00")).is(status));
        draw("gateway-register", "gateway-save-order");
        assertThat(step("gateway-registration-transaction").locator(".number"))
                .not()
                .hasText("0");
        draw("gateway-receive", "gateway-genuine");
        assertSideBySide("gateway-genuine", "gateway-forged");
        draw("router", "account-result");

        assertSideBySide("account-result", "kyc-result", "other-result");
        assertThat(step("account-result").locator(".camel-node-label"))
                .hasAttribute("data-label", "Account application");
        Locator handler = admin.page.locator(".camel-node-content:has([data-label='to: handler:accounts']) .number");
        assertThat(handler).not().hasText("0");
        assertThat(step("account-result").locator(".number")).hasText(handler.textContent());
        admin.picture("hawtio-router");
    }

    private void draw(String route, String someStep) {
        // Hawtio changes its selection by itself while it loads, which can undo a click.
        await().ignoreException(TimeoutError.class).until(() -> {
            Locator tree = admin.page.locator("#camel-tree-view");
            Locator item = tree.getByText(route, new Locator.GetByTextOptions().setExact(true));
            if (!item.isVisible()) {
                tree.getByText("routes", new Locator.GetByTextOptions().setExact(true))
                        .click();
            }
            item.click(new Locator.ClickOptions().setTimeout(3000));
            admin.named(LINK, "Route Diagram").click(new Locator.ClickOptions().setTimeout(3000));
            step(someStep).locator("[data-label]").waitFor(new Locator.WaitForOptions().setTimeout(5000));
            return true;
        });
        assertThat(
                        admin.page.evaluate(
                                "[...document.querySelectorAll('.camel-node-label')].filter(e => !e.dataset.label || e.scrollHeight > e.clientHeight).map(e => e.parentElement.textContent)"))
                .as("labels that are cut off")
                .isEqualTo(List.of());
    }

    /** By the layout, since the view may still be zooming. */
    private static void assertSideBySide(String... steps) {
        assertThat(Stream.of(steps)
                        .map(id -> step(id).evaluate("box => new DOMMatrix(box.style.transform).f"))
                        .distinct())
                .hasSize(1);
    }

    private static Locator step(String id) {
        return admin.page
                .locator(".react-flow__node")
                .filter(new Locator.FilterOptions().setHasText("(ID: " + id + ")"));
    }

    @Test
    void theFlowPageCountsEachStepInBothLanguagesAndFitsAPhone() {
        deliver("F-counted");
        push(Push.account("F-counted", "SUCCESS"));
        ConsoleIT.dead("F-dead");
        try {
            admin.open("Flow");
            Locator branch = admin.page
                    .locator(".pp-flow-strand")
                    .filter(new Locator.FilterOptions().setHasText("OPEN_APPLY_VA_RESULT"));
            String results = String.valueOf(api.read("/api/deliveries?handler=accounts&total=true")
                    .at("/total/count")
                    .asInt());
            assertThat(branch.locator("strong")).hasText(new String[] {results, results});
            assertThat(branch).containsText("Handler accounts");
            assertThat(branch).containsText("DEAD 1");
            assertThat(admin.page.locator(".pp-flow")).containsText("DUPLICATE");
            admin.picture("flow");

            ConsoleTab phone = OverviewInBrowser.chinesePhone();
            try (Page shown = phone.page) {
                shown.navigate("/hawtio/pingpong/flow");
                assertThat(shown.locator(".pp-flow")).containsText("处理器 accounts");
                OverviewInBrowser.assertFits(phone);
                phone.picture("flow-phone");
                shown.locator(".pp-flow-strand").last().scrollIntoViewIfNeeded();
                phone.picture("flow-phone-end");
                assertThat(phone.faults).isEmpty();
            }
        } finally {
            api.post(
                            "/api/deliveries/"
                                    + api.read(Api.orderPath("va-application", "F-dead"))
                                            .at("/deliveries/0/id")
                                            .stringValue()
                                    + "/replay",
                            Api.WHY)
                    .is(200);
            await().until(() -> ConsoleIT.taken.contains("F-dead"));
        }
    }

    private static void deliver(String orderNo) {
        push(Push.account(orderNo, "SUCCESS"));
        await().until(() -> ConsoleIT.taken.contains(orderNo));
    }
}
