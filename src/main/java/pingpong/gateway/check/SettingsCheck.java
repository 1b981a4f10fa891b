package pingpong.gateway.check;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.io.Resource;
import org.springframework.util.PlaceholderResolutionException;
import pingpong.gateway.database.internal.DatabaseUrl;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.internal.RoutesDirectory;

/** Checks the names and values of the settings, the catalogue among them. */
public record SettingsCheck(ConfigurableEnvironment environment, Findings findings) {
    private static final Pattern REFERENCE = Pattern.compile("(?<=\\$\\{|\\{\\{)[\\w.-]+");
    private static final Pattern WITHOUT_DEFAULT = Pattern.compile("\\$\\{([\\w.-]+)}");

    /** @param usedByRoutes these names are the user's own, whatever they look like */
    public void run(Set<String> usedByRoutes) throws IOException {
        KnownSettings known = new KnownSettings();
        List<GivenSetting> given = GivenSetting.in(environment);
        Set<String> used = Stream.concat(
                        usedByRoutes.stream(),
                        given.stream()
                                .flatMap(setting -> REFERENCE
                                        .matcher(setting.value().toString())
                                        .results())
                                .map(MatchResult::group))
                .map(Spelling::plain)
                .collect(toSet());
        SettingNames names = new SettingNames(known, findings);
        for (GivenSetting setting : given) {
            if (!used.contains(setting.plain())) {
                names.check(setting);
            }
            if (setting.file() != null
                    && (GivenSetting.isOurs(setting.name()) || setting.name().startsWith("spring.datasource."))) {
                checkPlaceholders(setting);
            }
        }
        SettingValues values = new SettingValues(environment, given, findings);
        known.records().forEach(values::check);
        checkDatabaseUrl(given);
        new KindCheck(environment, given, findings).check(values.catalog());
        for (String port : List.of("server.port", "management.server.port")) {
            Binder.get(environment).bind(port, Bindable.of(Integer.class), values);
        }
    }

    /** @param sought the files of settings that Spring looked for */
    public void findIgnoredFiles(List<Resource> sought) throws IOException {
        new IgnoredFiles(RoutesDirectory.of(environment).path(), findings).check(sought);
    }

    /** Spring would take ${NAME} itself as the value. */
    private void checkPlaceholders(GivenSetting setting) {
        String where = " in " + setting.name();
        try {
            environment.getProperty(setting.name());
            WITHOUT_DEFAULT
                    .matcher(setting.value().toString())
                    .results()
                    .filter(placeholder ->
                            environment.resolvePlaceholders(placeholder.group()).isBlank())
                    .forEach(placeholder -> findings.warn(
                            setting.place(),
                            "The placeholder " + placeholder.group() + where + " is empty. Give it a value."));
        } catch (PlaceholderResolutionException e) {
            String name = StringHelper.between(String.valueOf(e.getMessage()), "'", "'");
            findings.fault(setting.place(), "The placeholder ${" + name + "}" + where + " has no value.");
        }
    }

    private void checkDatabaseUrl(List<GivenSetting> given) {
        try {
            DatabaseUrl.checkDataSource(environment);
        } catch (InvalidSettings e) {
            findings.fault(GivenSetting.placeOf("spring.datasource.url", given), String.valueOf(e.getMessage()));
        } catch (PlaceholderResolutionException e) {
            // That is a finding of its own.
        }
    }
}
