package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.settings.routes.RouteFolder;

class InitTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    @Test
    void writesTheUsersPartWhichPassesTheCheck() throws IOException {
        assertThat(folder.run("init").status()).isZero();

        assertThat(folder.files())
                .contains(
                        "application.yaml",
                        "routes/router.yaml",
                        "routes/handlers/accounts.yaml",
                        "routes/handlers/payments.yaml",
                        "routes/examples/kafka.yaml",
                        "routes/examples/soap.xsl")
                .noneMatch(name -> name.contains("core"));
        assertThat(RouteFolder.read(folder.path.resolve("routes")).files().keySet())
                .hasSize(4)
                .noneMatch(name -> name.contains("examples"));
        assertThat(folder.check()).isEmpty();
    }

    @Test
    void everyCommentedSettingCanBeUsedAsItStands() throws IOException {
        folder.run("init");
        String used = Files.readString(folder.path.resolve("application.yaml")).replaceAll("(?m)^#(?=\\w)", "");
        folder.write("application.yaml", used);
        folder.variables.clear();

        assertThat(used).contains("\ngateway.routes.reload: true");
        assertThat(folder.check()).isEmpty();
    }

    @Test
    void overwritesNothingAndAddsNoRivalToTheUsersRoutes() throws IOException {
        folder.write("application.yaml", "# mine");
        folder.write("routes/router.yaml", "- from: {uri: 'direct:router', steps: [to: 'handler:accounts']}");
        folder.handler("accounts", "- log: mine");

        assertThat(folder.run("init").lines())
                .contains("kept  application.yaml", "kept  routes/router.yaml", "wrote routes/handlers/payments.yaml");

        assertThat(folder.path.resolve("application.yaml")).hasContent("# mine");
        assertThat(folder.path.resolve("routes/router.yaml")).content().startsWith("- from");
        assertThat(folder.files()).doesNotContain("routes/handlers/accounts.yaml");
        assertThat(folder.check()).hasSize(2).allMatch(line -> line.contains("warning: Nothing sends to handler:"));
    }
}
