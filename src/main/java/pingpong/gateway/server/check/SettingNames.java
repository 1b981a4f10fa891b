package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;

/**
 * Finds misspelt settings. Below gateway and pingpong every name is known. Elsewhere, and in the environment, which
 * other programs share, only a near miss is a fault.
 */
record SettingNames(KnownSettings known, Findings findings) {
    private static final String UNKNOWN = "There is no setting ";

    void check(GivenSetting setting) {
        ConfigurationPropertyName name = KnownSettings.parse(setting.name());
        ConfigurationPropertyName wrong = known.firstUnknown(name);
        if (setting.isVariable()) {
            checkVariable(setting);
        } else if (!wrong.isEmpty()) {
            String key = wrong.getLastElement(Form.ORIGINAL);
            String written = wrong.getParent().isEmpty() ? key : known.levels.get(wrong.getParent()) + "." + key;
            if (GivenSetting.isOurs(setting.name())) {
                findings.fault(setting.placeOfKey(key), UNKNOWN + written + "." + meantOfOurs(name, written));
            } else if (!setting.value().toString().isEmpty()) {
                checkOther(setting.placeOfKey(key), written, name.subName(wrong.getNumberOfElements()));
            }
        }
    }

    private void checkVariable(GivenSetting variable) {
        // A list's items are numbered, as in PINGPONG_OTHER_SECRETS_0.
        String name = variable.name().replaceFirst("_\\d+_?$", "");
        List<String> names = new ArrayList<>(known.ours);
        // Misspelt, these would leave the gateway on its embedded database without a word.
        names.addAll(List.of("spring.datasource.url", "spring.datasource.username", "spring.datasource.password"));
        Spelling.nearest(name, names, GivenSetting.isOurs(name) ? 2 : 1).ifPresent(meant -> {
            if (!Spelling.same(meant, name)) {
                String remedy = Spelling.didYouMean(GivenSetting.asVariable(meant));
                findings.fault(variable.place(), UNKNOWN + variable + "." + remedy);
            } else if (variable.value().toString().isBlank() && !Credentials.NAMES.contains(meant)) {
                String problem = "It is empty, and hides any value in application.yaml. Give it a value, or remove it.";
                findings.warn(variable.place(), problem);
            }
        });
    }

    /** A near name at the same level, or else the same name at another. */
    private String meantOfOurs(ConfigurationPropertyName name, String wrong) {
        String last = "." + name.getLastElement(Form.DASHED);
        Predicate<String> isElsewhere = one -> one.endsWith(last) && !one.startsWith("gateway.kinds.");
        return Spelling.nearest(wrong, known.levels.values(), 2)
                .or(() -> Spelling.nearest(name.toString(), known.ours, 2))
                .or(() -> known.ours.stream().filter(isElsewhere).findFirst())
                .map(Spelling::didYouMean)
                .orElse("");
    }

    /** It is misspelt if it would exist with one part corrected, or with gateway before it. */
    private void checkOther(Place place, String wrong, ConfigurationPropertyName rest) {
        var fitting = new HashMap<>(known.levels);
        fitting.keySet()
                .removeIf(level -> !known.firstUnknown(level.append(rest)).isEmpty());
        String near = Spelling.nearest(wrong, fitting.values(), 2).orElse("");
        String meant = fitting.containsValue("gateway." + wrong) ? "gateway." + wrong : near;
        // A user's own Camel component, such as jms2, is one slip from a known one: only its options are compared.
        boolean mayBeOwn = rest.isEmpty() ? !meant.contains(".") : wrong.startsWith("camel.");
        // Not every setting of a library is in its metadata, so two slips may be another word.
        boolean isSure = GivenSetting.isOurs(meant) || (meant.contains(".") && Spelling.slips(wrong, meant, 1) >= 0);
        if (!meant.isEmpty() && !mayBeOwn) {
            String problem = UNKNOWN + wrong + "." + Spelling.didYouMean(meant);
            findings.add(place, problem, isSure ? Finding.Stops.BOTH : Finding.Stops.NEITHER);
        }
    }
}
