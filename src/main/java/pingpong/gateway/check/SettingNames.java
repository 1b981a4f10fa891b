package pingpong.gateway.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds misspelt settings. Below gateway and pingpong every name is known. Elsewhere, and in the environment, which
 * other programs share, only a near miss is a fault.
 */
record SettingNames(KnownSettings known, Findings findings) {
    /** Misspelt, these would leave the gateway on its embedded database without a word. */
    private static final List<String> VITAL_VARIABLES =
            List.of("spring.datasource.url", "spring.datasource.username", "spring.datasource.password");

    void check(GivenSetting setting) {
        if (setting.isVariable()) {
            checkVariable(setting);
        } else if (GivenSetting.isOurs(setting.name())) {
            checkOurs(setting);
        } else {
            checkOther(setting);
        }
    }

    private void checkVariable(GivenSetting variable) {
        List<String> names = new ArrayList<>(oursFor(variable.path()));
        names.addAll(VITAL_VARIABLES);
        // A list's items are numbered, as in PINGPONG_OTHER_SECRETS_0.
        String name = variable.name().replaceFirst("_\\d+_?$", "");
        String meant =
                Spelling.nearest(name, names, GivenSetting.isOurs(name) ? 2 : 1).orElse("");
        if (!meant.isEmpty() && !Spelling.plain(meant).equals(Spelling.plain(name))) {
            unknown(variable.place(), variable.name(), Spelling.didYouMean(GivenSetting.asVariable(meant)));
        } else if (!meant.isEmpty() && variable.value().toString().isBlank() && !Credentials.NAMES.contains(meant)) {
            findings.warn(
                    variable.place(),
                    "It is empty, and hides any value in application.yaml. Give it a value, or remove it.");
        }
    }

    private void checkOurs(GivenSetting setting) {
        List<String> path = setting.path();
        int right = 0;
        for (Map.Entry<String, Class<?>> name : known.ours().entrySet()) {
            List<String> parts = List.of(name.getKey().split("\\."));
            int agreed = agreed(parts, path);
            boolean open = name.getValue() == Object.class || name.getKey().endsWith(KnownSettings.ANY);
            if (agreed == parts.size() && (agreed == path.size() || open)) {
                if (name.getValue() == String.class && setting.isAltered()) {
                    findings.fault(
                            setting.place(),
                            "Put quotes round the value of " + setting.name() + ", or YAML will change it.");
                }
                return;
            }
            right = Math.max(right, agreed);
        }
        if (right < path.size()) {
            unknown(
                    setting.placeOfKey(path.get(right)),
                    String.join(".", path.subList(0, right + 1)),
                    meant(path, right));
        } else if (!setting.value().toString().isEmpty()) {
            findings.fault(setting.place(), setting.name() + " takes settings below it, not a value.");
        }
    }

    /** A near name at the same level, or else the same name at another. */
    private String meant(List<String> path, int wrong) {
        List<String> names = oursFor(path);
        Set<String> levels = new TreeSet<>();
        for (String name : names) {
            for (int dot = name.indexOf('.'); dot > 0; dot = name.indexOf('.', dot + 1)) {
                levels.add(name.substring(0, dot));
            }
            levels.add(name);
        }
        String last = "." + path.get(path.size() - 1);
        return Spelling.nearest(String.join(".", path.subList(0, wrong + 1)), levels, 2)
                .or(() -> Spelling.nearest(String.join(".", path), names, 2))
                .or(() -> names.stream()
                        .filter(name -> name.endsWith(last) && !name.contains(KnownSettings.ANY))
                        .findFirst())
                .map(Spelling::didYouMean)
                .orElse("");
    }

    private void checkOther(GivenSetting setting) {
        List<String> path = setting.path();
        if (path.isEmpty()) {
            return;
        }
        String name = String.join(".", path);
        String first = path.get(0);
        Optional<String> prefix = Spelling.nearest(first, List.of("gateway", "pingpong"), 2);
        List<String> below = Stream.concat(Stream.of("gateway"), path.stream()).toList();
        if (prefix.isPresent()
                && path.size() > 1
                && isKnown(Stream.concat(prefix.stream(), path.stream().skip(1)).toList())) {
            unknown(setting.placeOfKey(first), first, Spelling.didYouMean(prefix.get()));
        } else if (isKnown(below)) {
            unknown(setting.placeOfKey(first), first, Spelling.didYouMean("gateway." + first));
        } else if (path.size() > 1) {
            // A user's own Camel component, such as jms2, is one slip from a known one: only its options are compared.
            String family = (first.equals("camel") ? String.join(".", path.subList(0, path.size() - 1)) : first) + ".";
            List<String> relatives = known.others().keySet().stream()
                    .filter(other -> other.startsWith(family))
                    .toList();
            boolean inAMap = relatives.stream().anyMatch(other -> name.startsWith(other + "."));
            Spelling.nearest(name, relatives, 2)
                    .filter(meant -> !inAMap && !Spelling.plain(meant).equals(Spelling.plain(name)))
                    .filter(meant -> !setting.value().toString().isEmpty())
                    .ifPresent(meant -> findings.add(
                            setting.place(),
                            "There is no setting " + name + "." + Spelling.didYouMean(meant),
                            // Not every setting of a library is in its metadata, so two slips may be another word.
                            Spelling.nearest(name, List.of(meant), 1).isPresent()
                                    ? Finding.Stops.BOTH
                                    : Finding.Stops.NEITHER));
        }
    }

    private boolean isKnown(List<String> path) {
        return Spelling.nearest(String.join(".", path), oursFor(path), 0).isPresent();
    }

    /** Our names, with the keys that the user chooses taken from this one. */
    private List<String> oursFor(List<String> path) {
        return known.ours().keySet().stream()
                .map(name -> name.split("\\."))
                .map(parts -> IntStream.range(0, parts.length)
                        .mapToObj(i -> parts[i].equals(KnownSettings.ANY)
                                        && i < path.size()
                                        && agreed(List.of(parts), path) >= i
                                ? path.get(i)
                                : parts[i])
                        .collect(joining(".")))
                .toList();
    }

    /** How many parts the two names have in common from their beginning. */
    private static int agreed(List<String> known, List<String> given) {
        int count = 0;
        while (count < Math.min(known.size(), given.size())
                && (known.get(count).equals(KnownSettings.ANY)
                        || Spelling.plain(known.get(count)).equals(Spelling.plain(given.get(count))))) {
            count++;
        }
        return count;
    }

    private void unknown(Place place, String name, String meant) {
        findings.fault(place, "There is no setting " + name + "." + meant);
    }
}
