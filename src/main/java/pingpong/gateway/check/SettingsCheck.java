package pingpong.gateway.check;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.util.StringHelper;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.ConfigurableEnvironment;

/** Checks the names and values of the settings, the catalogue among them. */
public record SettingsCheck(ConfigurableEnvironment environment, Findings findings) {
    private static final Pattern REFERENCE = Pattern.compile("(?<=\\$\\{|\\{\\{)[\\w.-]+");

    /** @param usedByRoutes these names are the user's own, whatever they look like */
    public void run(Set<String> usedByRoutes) throws IOException {
        KnownSettings known = new KnownSettings();
        List<GivenSetting> given = GivenSetting.in(environment);
        Set<String> used = Stream.concat(
                        usedByRoutes.stream(),
                        given.stream()
                                .flatMap(setting -> REFERENCE
                                        .matcher(setting.value().toString())
                                        .results()
                                        .map(java.util.regex.MatchResult::group)))
                .map(Spelling::plain)
                .collect(Collectors.toSet());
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
        new SettingValues(environment, known, given, findings).check();
        for (String port : List.of("server.port", "management.server.port")) {
            try {
                Binder.get(environment).bind(port, Integer.class);
            } catch (BindException e) {
                findings.fault(GivenSetting.placeOf(port, given), port + " takes a whole number.");
            }
        }
    }

    /** Spring would take ${NAME} itself as the value. */
    private void checkPlaceholders(GivenSetting setting) {
        try {
            environment.getProperty(setting.name());
        } catch (org.springframework.util.PlaceholderResolutionException e) {
            findings.add(
                    setting.place(),
                    "The placeholder ${" + StringHelper.between(String.valueOf(e.getMessage()), "'", "'") + "} in "
                            + setting.name() + " has no value.",
                    Finding.Stops.BOTH);
        }
    }
}
