package pingpong.gateway.check;

import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.catalog.CamelCatalog;
import org.apache.camel.catalog.DefaultCamelCatalog;
import org.apache.camel.tooling.model.ArtifactModel;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.function.ThrowingSupplier;

/** Which of Camel's components, languages and data formats are in the jar or in lib/. None of their code is run. */
final class InstalledParts {
    /** All that Camel offers, installed or not. It reads a description only when asked for it. */
    static final CamelCatalog CATALOG = new DefaultCamelCatalog();

    private static final String SERVICES = "META-INF/services/org/apache/camel/";

    private InstalledParts() {}

    /** @param sort component, language, dataformat or properties-function */
    static boolean has(String sort, String name) {
        return name.matches("\\w[\\w+.-]*") && new ClassPathResource(SERVICES + sort + "/" + name).exists();
    }

    /** Camel's own, and those that a jar in lib/ adds. */
    static List<String> componentNames() {
        Resource[] installed = ThrowingSupplier.of(() -> new PathMatchingResourcePatternResolver()
                        .getResources("classpath*:" + SERVICES + "component/*"))
                .get();
        return Stream.of(
                        Stream.of("handler"),
                        CATALOG.findComponentNames().stream(),
                        Stream.of(installed).map(file -> String.valueOf(file.getFilename())))
                .flatMap(names -> names)
                .toList();
    }

    static String howToInstall(@Nullable ArtifactModel<?> part) {
        return part == null
                ? " Put its jars in lib/."
                : " Put %s:%s:%s and its dependencies in lib/."
                        .formatted(part.getGroupId(), part.getArtifactId(), part.getVersion());
    }
}
