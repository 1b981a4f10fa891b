package pingpong.gateway.server.reload;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.camel.CamelContext;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationContext;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.server.check.Finding;
import pingpong.gateway.server.check.Findings;
import pingpong.gateway.server.check.RouteCheck;
import pingpong.gateway.settings.routes.RouteFolder;
import pingpong.gateway.settings.routes.RouteLoader;

/** Checks an edit as serve would, and has it run or says why not. */
final class ApplyEdit {
    private static final Logger log = LoggerFactory.getLogger(ApplyEdit.class);

    private final CamelContext camel;
    private final RouteLoader loader;
    private final ApplicationContext application;

    ApplyEdit(CamelContext camel, RouteLoader loader, ApplicationContext application) {
        this.camel = camel;
        this.loader = loader;
        this.application = application;
    }

    void apply(RouteFolder folder) {
        try {
            Findings findings = new Findings();
            Map<String, String> wanted =
                    new TreeMap<>(new RouteCheck(application.getEnvironment(), this::isBean, findings)
                            .run(folder)
                            .standIns());
            wanted.keySet().retainAll(leftByHost());
            wanted.putAll(folder.files());
            List<Finding> faults = findings.faultsFor(Finding.Stops.SERVE);
            if (wanted.equals(loader.running()) && folder.unreadable().isEmpty()) {
                loader.markReloadError(null);
            } else if (faults.isEmpty()) {
                swap(wanted, folder, findings);
            } else {
                refuse(faults.stream()
                        .map(fault -> fault.lineFor(Finding.Stops.SERVE))
                        .collect(joining(" | ")));
            }
        } catch (Exception | LinkageError e) {
            refuse(folder.path() + ": " + Text.cause(e));
        }
    }

    private void swap(Map<String, String> wanted, RouteFolder folder, Findings findings) throws Exception {
        SwapRoutes swap = new SwapRoutes(camel, loader, wanted);
        String files = swap.edited().stream()
                .map(name -> folder.path().resolve(name).toString())
                .collect(joining(", "));
        findings.all().forEach(warning -> log.warn("{}", warning.lineFor(Finding.Stops.SERVE)));
        String failure = swap.run();
        if (failure == null) {
            loader.markReloadError(null);
            log.info("Reloaded {}", files);
        } else {
            refuse(files + ": " + failure);
        }
    }

    private void refuse(String why) {
        String line = Text.line(why, 4000);
        loader.markReloadError(line);
        log.error("An edit of the routes was not applied: {}", line);
    }

    private boolean isBean(String name) {
        return application.containsBean(name) || camel.hasComponent(name) != null;
    }

    /** The jar's files for which an embedding application has no route of its own. */
    private Set<String> leftByHost() throws IOException {
        List<RouteDefinition> hosts = ((ModelCamelContext) camel)
                .getRouteDefinitions().stream()
                        .filter(route ->
                                !RouteLoader.isFrom(route, loader.running().keySet()))
                        .toList();
        return RouteLoader.standIns(camel, Set.of(), hosts).keySet();
    }
}
