package pingpong.gateway.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.core.env.Environment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Contradiction;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;

/** Finds contradictory kinds, and names that were meant to change a shipped kind or field but make a new one. */
record KindCheck(Environment environment, List<GivenSetting> given, Findings findings) {
    void check(CatalogSettings catalog) {
        Map<String, KindSettings> shipped =
                CatalogSettings.of(List.of(), environment).kinds();
        List<Kind> kinds = new ArrayList<>();
        for (Kind kind : Catalog.kindsOf(catalog)) {
            String setting = "gateway.kinds." + kind.name();
            String meant = Spelling.didYouMean(kind.name(), shipped.keySet());
            if (kind.settings().orderNo().isBlank() && !shipped.containsKey(kind.name()) && !meant.isEmpty()) {
                findings.fault(placeOf(setting), setting + " is a new kind, and has no order-no." + meant);
                continue;
            }
            // The user's kinds last: of two that claim one event type, the later is blamed.
            boolean named =
                    given.stream().anyMatch(one -> one.plain().startsWith(Spelling.plain(setting + ".event-types")));
            kinds.add(named ? kinds.size() : 0, kind);
            Set<String> fields =
                    shipped.getOrDefault(kind.name(), kind.settings()).fields().keySet();
            kind.settings().fields().keySet().stream()
                    .filter(field -> !fields.contains(field))
                    .forEach(field -> Spelling.nearest(field, fields, 1)
                            .ifPresent(near -> findings.warn(
                                    placeOf(setting + ".fields." + field),
                                    setting + " gets a new field " + field + "." + Spelling.didYouMean(near))));
        }
        Contradiction.in(kinds).forEach(found -> findings.fault(placeOf(found.setting()), found + "."));
    }

    private Place placeOf(String setting) {
        return GivenSetting.placeOf(setting, given);
    }
}
