package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.RoutesDirectory;
import pingpong.gateway.settings.routes.RouteFolder;
import pingpong.gateway.settings.routes.RouteLoader;
import pingpong.gateway.settings.routes.RoutesConfiguration;

class RoutesFolderTest {
    private Folder folder;
    private Path routes;

    @BeforeEach
    void nameAFolderThatIsNotThere(@TempDir Path path) throws IOException {
        folder = new Folder(path);
        routes = path.resolve("routes");
        Files.delete(routes);
    }

    @Test
    void checkAndServeRefuseAMissingFolderByName() throws IOException {
        assertThat(folder.check())
                .containsExactly("routes: The routes folder does not exist. Create it, or correct gateway.routes-dir.");

        Folder.Output output = folder.run("serve", "--pingpong.app-id=a", "--pingpong.app-secret=s");

        assertThat(output.status()).isOne();
        assertThat(output.lines()).hasSize(2).first().asString().startsWith("routes: The routes folder does not exist");
        assertThat(folder.files()).isEmpty();
    }

    @Test
    void anEmbeddingApplicationRefusesItToo() {
        new ApplicationContextRunner()
                .withUserConfiguration(RoutesConfiguration.class)
                .withBean(FolderSettings.class, "data", routes.toString())
                .withPropertyValues("gateway.routes-dir=" + routes)
                .run(host -> assertThatThrownBy(
                                () -> host.getBean(RouteLoader.class).beforeApplicationStart(new DefaultCamelContext()))
                        .isInstanceOf(InvalidSettings.class)
                        .hasMessageContaining(routes + ": The routes folder does not exist"));
    }

    @Test
    void aFileInItsPlaceIsRefusedByCheckAndInit() throws IOException {
        Files.writeString(routes, "- from: {uri: 'direct:router', steps: [to: 'handler:accounts']}");

        assertThat(folder.check()).singleElement().asString().startsWith("routes: This is a file, not a folder.");
        assertThat(folder.run("init").lines()).singleElement().asString().startsWith("routes is not a folder.");
    }

    @Test
    void aFolderThatCannotBeReadIsRefused() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(routes).resolve("loop"), routes);

        assertThat(folder.check()).singleElement().asString().startsWith("routes: The routes folder cannot be read");
    }

    @Test
    void theDefaultFolderMayBeAbsentButNotALinkToNothing() throws IOException {
        RoutesDirectory unnamed = new RoutesDirectory(routes, false);
        assertThat(RouteFolder.read(unnamed).unreadable()).isEmpty();

        Files.createSymbolicLink(routes, folder.path.resolve("unmounted"));
        assertThat(RouteFolder.read(unnamed).unreadable()).hasSize(1);
    }

    @Test
    void initSaysWhenServeWouldLookElsewhere() {
        assertThat(folder.run("init").lines()).noneMatch(line -> line.contains("routes-dir"));

        folder.write("application.yaml", "gateway.routes-dir: flows");
        assertThat(folder.run("init").lines()).anyMatch(line -> line.startsWith("gateway.routes-dir names flows."));
    }
}
