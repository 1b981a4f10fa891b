package pingpong.gateway.check;

import org.apache.camel.catalog.CamelCatalog;
import org.apache.camel.catalog.DefaultCamelCatalog;
import org.apache.camel.tooling.model.ArtifactModel;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/** Which of Camel's components, languages and data formats are in the jar or in lib/. None of their code is run. */
final class InstalledParts {
    /** All that Camel offers, installed or not. It reads a description only when asked for it. */
    static final CamelCatalog CATALOG = new DefaultCamelCatalog();

    private InstalledParts() {}

    /** @param sort component, language, dataformat or properties-function */
    static boolean has(String sort, String name) {
        return name.matches("\\w[\\w+.-]*")
                && new ClassPathResource("META-INF/services/org/apache/camel/" + sort + "/" + name).exists();
    }

    static String howToInstall(@Nullable ArtifactModel<?> part) {
        return part == null
                ? " Put its jars in lib/."
                : " Put %s:%s:%s and its dependencies in lib/."
                        .formatted(part.getGroupId(), part.getArtifactId(), part.getVersion());
    }
}
