package pingpong.gateway.settings.tracing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** An embedding application gets no tracing library from the gateway. */
class WithoutOpenTelemetryTest {
    @Test
    void tracingIsOff() {
        new ApplicationContextRunner()
                .withClassLoader(new FilteredClassLoader("io.opentelemetry"))
                .withUserConfiguration(TracingConfiguration.class)
                .run(context ->
                        assertThat(context.getBean(Tracing.class).isOn()).isFalse());
    }

    @Test
    void onlyTheClassesThatAreThenLeftOutNameTheLibrary() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.tracing\\..*OpenTelemetry.*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.opentelemetry..", "io.micrometer.tracing..")
                .check(new ClassFileImporter().importPath(Path.of("target/classes")));
    }
}
