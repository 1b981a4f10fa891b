package pingpong.gateway;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each part may use those before it. */
    private static final List<String> PARTS = List.of(
            "problem",
            "settings",
            "catalog",
            "database",
            "signature",
            "audit",
            "receive",
            "order",
            "handler",
            "forward",
            "dispatch",
            "reconcile",
            "books",
            "signals",
            "console",
            "sandbox",
            "server",
            "cli");

    private static final JavaClasses SOURCE = new ClassFileImporter().importPath(Path.of("target/classes"));

    @Test
    void packagesDependOneWay() {
        classes()
                .that()
                .resideOutsideOfPackage("pingpong.gateway")
                .should()
                .resideInAnyPackage(packages(PARTS))
                .check(SOURCE);
        noClasses().should().resideInAPackage("..internal..").check(SOURCE);
        for (int i = 1; i < PARTS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(PARTS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(PARTS.subList(i, i + 1)))
                    .check(SOURCE);
        }
    }

    @Test
    void theRulesNeedNoDatabaseAndNoRoute() {
        noClasses()
                .that()
                .resideInAPackage("pingpong.gateway.dispatch.rules")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..",
                        "org.apache.camel..",
                        "java.sql..",
                        "pingpong.gateway.database..",
                        "pingpong.gateway.dispatch.engine",
                        "pingpong.gateway.dispatch.holds")
                .check(SOURCE);
    }

    /** Else the two could agree on a mistake, in a signature above all. */
    @Test
    void theSandboxSharesNothingOfTheProtocolWithTheGateway() {
        noClasses()
                .that()
                .resideInAPackage("pingpong.gateway.sandbox..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "pingpong.gateway.signature..",
                        "pingpong.gateway.catalog..",
                        "pingpong.gateway.reconcile..",
                        "org.tomitribe..")
                .check(SOURCE);
    }

    /** Every other time is the database's. Traces and the commands that stand in for PingPong store nothing. */
    @Test
    void onlySignaturesReadTheNodesClock() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("signature", "settings.tracing", "sandbox", "cli")))
                .and()
                .haveNameNotMatching(".*\\.(Sign(Webhook|For\\w+)|PingPongClient|QuartzTriggers)")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Clock.class, "instant")
                .orShould()
                .callMethod(Clock.class, "millis")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }

    @Test
    void thereIsOneHttpClient() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|HttpURLConnection)|.*(Simple|Jdk)ClientHttpRequestFactory")
                .check(SOURCE);
    }

    @Test
    void noTwoTypesShareAName() {
        Map<String, List<String>> byName = SOURCE.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getSimpleName, Collectors.mapping(JavaClass::getName, toList())));

        assertThat(byName.values().stream().filter(types -> types.size() > 1)).isEmpty();
    }

    private static String[] packages(List<String> parts) {
        return parts.stream().map(part -> "pingpong.gateway." + part + "..").toArray(String[]::new);
    }
}
