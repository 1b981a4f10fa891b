package pingpong.gateway.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.TreeMap;
import org.apache.camel.CamelContext;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.spring.boot.CamelContextConfiguration;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.text.Sha256;

/** Loads the core routes, the user's, and the jar's router and handlers where the user has none in their place. */
public final class RouteLoader implements CamelContextConfiguration {
    private static final Logger log = LoggerFactory.getLogger(RouteLoader.class);

    private final FolderSettings folders;
    private final boolean forwarding;
    private volatile String fingerprint = "";

    RouteLoader(FolderSettings folders, boolean forwarding) {
        this.folders = folders;
        this.forwarding = forwarding;
    }

    /** Of the router and the other routes that the user may edit, as they run now. */
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public void beforeApplicationStart(CamelContext camel) {
        try {
            Map<String, String> core = RouteFiles.shipped("core/");
            if (!forwarding) {
                core.remove("core/forward.yaml");
            }
            load(camel, core);
            Map<String, String> files = RouteFiles.users(folders.routes());
            load(camel, files);
            Map<String, String> standIns = new TreeMap<>(RouteFiles.shipped(""));
            standIns.putAll(RouteFiles.shipped("handlers/"));
            standIns.keySet().removeIf(name -> files.containsKey(name) || isTaken(camel, name));
            load(camel, standIns);
            log.info("Routes from {}: {}; from the jar: {}", folders.routes(), files.keySet(), standIns.keySet());
            files.putAll(standIns);
            fingerprint = Sha256.hex(files.toString(), 12);
        } catch (Exception e) {
            throw RuntimeCamelException.wrapRuntimeCamelException(e);
        }
    }

    @Override
    public void afterApplicationStart(CamelContext camel) {}

    /** A shipped file is named for its route's id, and for the endpoint that it consumes. */
    private static boolean isTaken(CamelContext camel, String file) {
        String name = file.replaceAll("^handlers/|\\.yaml$", "");
        String endpoint = (file.startsWith("handlers/") ? "handler:" : "direct:") + name;
        return ((ModelCamelContext) camel)
                .getRouteDefinitions().stream()
                        .anyMatch(route -> name.equals(route.getId())
                                || endpoint.equals(route.getEndpointUrl().replaceAll("//|\\?.*", "")));
    }

    private static void load(CamelContext camel, Map<String, String> files) throws Exception {
        PluginHelper.getRoutesLoader(camel)
                .loadRoutes(files.entrySet().stream()
                        .map(file -> ResourceHelper.fromBytes(
                                file.getKey().replaceFirst("\\.yml$", ".yaml"),
                                file.getValue().getBytes(UTF_8)))
                        .toList());
    }
}
