package pingpong.gateway.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.origin.OriginLookup;
import org.springframework.boot.origin.TextResourceOrigin;
import org.springframework.core.env.CommandLinePropertySource;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.Resource;
import pingpong.gateway.text.YamlText;

/**
 * A setting as the user gave it: in a file, on the command line or in the environment.
 *
 * @param file where it is written, if in a file
 */
record GivenSetting(
        String name,
        Object value,
        Place place,
        boolean isVariable,
        @Nullable TextResourceOrigin file) {
    /** In the order of their precedence. */
    static List<GivenSetting> in(ConfigurableEnvironment environment) {
        List<GivenSetting> all = new ArrayList<>();
        for (PropertySource<?> source : environment.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> listed
                    && !source.getName().equals("standalone defaults")) {
                for (String name : listed.getPropertyNames()) {
                    if (isOurs(name)
                            || !source.getName().equals(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME)) {
                        all.add(of(source, name));
                    }
                }
            }
        }
        return all;
    }

    private static GivenSetting of(PropertySource<?> source, String name) {
        Object value = requireNonNullElse(source.getProperty(name), "");
        if (source instanceof SystemEnvironmentPropertySource) {
            return new GivenSetting(name, value, new Place("environment variable " + name, 0), true, null);
        }
        if (OriginLookup.getOrigin(source, name) instanceof TextResourceOrigin origin
                && origin.getResource() != null
                && origin.getLocation() != null) {
            Place place =
                    new Place(nameOf(origin.getResource()), origin.getLocation().getLine() + 1);
            return new GivenSetting(name, value, place, false, origin);
        }
        String where = source instanceof CommandLinePropertySource<?> ? "argument --" + name : source.getName();
        return new GivenSetting(name, value, new Place(where, 0), false, null);
    }

    /** Where the setting is given; failing that, a part of it; failing that, the catalogue entry that lacks it. */
    static Place placeOf(String setting, List<GivenSetting> given) {
        for (String name = setting; ; name = name.substring(0, name.lastIndexOf('.'))) {
            String plain = Spelling.plain(name);
            Optional<GivenSetting> found = given.stream()
                    .filter(one -> one.plain().startsWith(plain))
                    .min(Comparator.comparing(one -> !one.plain().equals(plain)));
            if (found.isPresent() || name.split("\\.").length <= 3) {
                return found.map(GivenSetting::place).orElse(Place.SETTINGS);
            }
        }
    }

    static boolean isOurs(String name) {
        return name.matches("(?is)(gateway|pingpong)([._].*)?");
    }

    static String asVariable(String name) {
        return name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    }

    static String nameOf(Resource file) {
        try {
            Path path = file.getFile().toPath().toAbsolutePath().normalize();
            Path here = Path.of("").toAbsolutePath();
            return (path.startsWith(here) ? here.relativize(path) : path).toString();
        } catch (IOException inAJar) {
            return file.getDescription();
        }
    }

    String plain() {
        return Spelling.plain(name);
    }

    /** The parts of its name as they are written, without list indexes. */
    List<String> path() {
        return Pattern.compile(isVariable ? "[^._]+" : "(?<=\\[)[^\\]]+|[^.\\[\\]]+")
                .matcher(name.replaceAll("\\[\\d+]", ""))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** The line of one key of its name, at or above that of its value. */
    Place placeOfKey(String key) {
        List<String> lines = lines();
        for (int line = Math.min(place.line(), lines.size()); line > 0; line--) {
            if (lines.get(line - 1).matches("(?s)([^#]*[\\s.{,\"'])?" + Pattern.quote(key) + "[\"']?\\s*[.:=].*")) {
                return new Place(place.source(), line);
            }
        }
        return place;
    }

    /** Whether YAML has made a number or a truth value of it that reads otherwise, such as 83 of 0123. */
    boolean isAltered() {
        List<String> lines = lines();
        return (value instanceof Number || value instanceof Boolean)
                && place.line() > 0
                && place.line() <= lines.size()
                && !lines.get(place.line() - 1)
                        .matches("(?s).*[\\s\\[,]" + Pattern.quote(value.toString()) + "([\\s,\\]}].*)?");
    }

    private List<String> lines() {
        try {
            return file == null || file.getResource() == null
                    ? List.of()
                    : YamlText.read(file.getResource().getContentAsByteArray())
                            .lines()
                            .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
