package pingpong.gateway.server.reload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.settings.routes.RouteLoader;

class RouteFileNamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"router.YAML", "router.yml", "crm.Yml", "crm.v2.yaml", "crm.camel.yaml", "v1.2/财务 2.yaml"})
    void loadsEveryFileThatTheFolderLists(String name) throws Exception {
        try (DefaultCamelContext camel = new DefaultCamelContext()) {
            RouteLoader.load(camel, Map.of(name, "- from: {uri: 'direct:a', steps: [log: a]}"));

            assertThat(camel.getRouteDefinitions())
                    .singleElement()
                    .matches(route -> RouteLoader.isFrom(route, Set.of(name)));
        }
    }
}
