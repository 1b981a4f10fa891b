package pingpong.gateway.cli.preview;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.impl.DefaultCamelContext;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.StringUtils;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.database.Snapshot;
import pingpong.gateway.database.Sql;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.dispatch.engine.EngineConfiguration;
import pingpong.gateway.dispatch.engine.Trial;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.RoutesDirectory;
import pingpong.gateway.settings.routes.DirectRoutes;
import pingpong.gateway.settings.routes.RouteFolder;

/**
 * Shows what the catalogue and the router of these settings would do with the stored notifications.
 *
 * @param days how far back results are tried
 * @param mostResults how many of them, the newest first
 */
public record Preview(Environment settings, int days, int mostResults) {

    public void print(PrintWriter out) throws IOException {
        Catalog catalog = new Catalog(CatalogSettings.of(settings));
        RouteFolder folder = RouteFolder.read(RoutesDirectory.of(settings));
        // Printed after the transaction, which a pager would otherwise keep open.
        for (Section section : Snapshot.read(settings, sql -> sections(sql, catalog, folder))) {
            section.print(out);
            out.println();
        }
        out.println("Nothing was changed. Results that have been delivered are not delivered again.");
        out.flush();
    }

    private List<Section> sections(JdbcClient sql, Catalog catalog, RouteFolder folder) {
        String appId = sql.sql("SELECT app_id FROM gateway.application")
                .query(String.class)
                .optional()
                .orElse("");
        SkippedCalls skipped = new SkippedCalls();
        try (DefaultCamelContext camel = SealedCamel.create(settings, skipped);
                Trial trial = EngineConfiguration.trial(
                        sql, catalog, StringUtils.hasText(settings.getProperty("pingpong.api-url")), appId, camel)) {
            new TrialRoutes(camel, skipped).start(folder);
            InvalidSettings.require(
                    DirectRoutes.isRunning(camel, "router"),
                    "No route from direct:router would run, so the gateway would process no notification.");
            return List.of(
                    new PreviewHolds(sql, trial, skipped, Cluster.looksUp(camel)).run(),
                    new PreviewResults(sql, trial, skipped).run(days, mostResults, Sql.now(sql)));
        } catch (Exception e) {
            throw RuntimeCamelException.wrapRuntimeException(e);
        }
    }
}
