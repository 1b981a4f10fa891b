package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.Environment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Contradiction;
import pingpong.gateway.catalog.Kind;

/** Finds contradictory kinds, and names that were meant to change a shipped kind or field but make a new one. */
record KindCheck(Environment environment, SettingValues values, Findings findings) {
    void check() {
        var catalog = CatalogSettings.of(ConfigurationPropertySources.get(environment), environment, values);
        var shipped = CatalogSettings.of(List.of(), environment).kinds();
        List<Kind> kinds = new ArrayList<>();
        for (Kind kind : Catalog.kindsOf(catalog)) {
            String setting = "gateway.kinds." + kind.name();
            String meant = Spelling.didYouMean(kind.name(), shipped.keySet());
            if (kind.settings().orderNo().isBlank() && !shipped.containsKey(kind.name()) && !meant.isEmpty()) {
                findings.fault(values.placeOf(setting), setting + " is a new kind, and has no order-no." + meant);
                continue;
            }
            // The user's kinds last: of two that claim one event type, the later is blamed.
            boolean named = values.given().stream().anyMatch(one -> one.isWithin(setting + ".event-types"));
            kinds.add(named ? kinds.size() : 0, kind);
            var fields = shipped.getOrDefault(kind.name(), kind.settings()).fields();
            for (String field : kind.settings().fields().keySet()) {
                String near = Spelling.nearest(field, fields.keySet(), 1).orElse(field);
                if (!fields.containsKey(field) && !near.equals(field)) {
                    String problem = setting + " gets a new field " + field + "." + Spelling.didYouMean(near);
                    findings.warn(values.placeOf(setting + ".fields." + field), problem);
                }
            }
        }
        Contradiction.in(kinds).forEach(found -> findings.fault(values.placeOf(found.setting()), found + "."));
    }
}
