package pingpong.gateway.server.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.boot.origin.OriginLookup;
import org.springframework.boot.origin.TextResourceOrigin;
import org.springframework.core.env.CommandLinePropertySource;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.Resource;
import pingpong.gateway.problem.text.YamlText;

/** A setting as the user gave it: in a file, on the command line or in the environment. */
record GivenSetting(String name, Object value, Place place, List<String> lines) {
    private static final String VARIABLE = "environment variable ";

    /** In the order of their precedence. */
    static List<GivenSetting> in(ConfigurableEnvironment environment) {
        List<GivenSetting> all = new ArrayList<>();
        for (PropertySource<?> source : environment.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> listed
                    && !source.getName().equals("standalone defaults")) {
                Stream.of(listed.getPropertyNames())
                        .filter(name -> isOurs(name) || !source.getName().equals("systemProperties"))
                        .forEach(name -> all.add(of(source, name)));
            }
        }
        return all;
    }

    private static GivenSetting of(PropertySource<?> source, String name) {
        Object value = requireNonNullElse(source.getProperty(name), "");
        if (OriginLookup.getOrigin(source, name) instanceof TextResourceOrigin at
                && at.getResource() != null
                && at.getLocation() != null) {
            Place place =
                    new Place(Place.nameOf(at.getResource()), at.getLocation().getLine() + 1);
            return new GivenSetting(name, value, place, linesOf(at.getResource()));
        }
        String where = source instanceof SystemEnvironmentPropertySource
                ? VARIABLE + name
                : source instanceof CommandLinePropertySource<?> ? "argument --" + name : source.getName();
        return new GivenSetting(name, value, new Place(where, 0), List.of());
    }

    private static List<String> linesOf(Resource file) {
        try {
            return YamlText.read(file.getContentAsByteArray()).lines().toList();
        } catch (IOException notYaml) {
            return List.of();
        }
    }

    /** Where the setting is given; failing that, a part of it; failing that, the catalogue entry that lacks it. */
    static Place placeOf(String setting, List<GivenSetting> given) {
        return given.stream()
                .filter(one -> one.isWithin(setting))
                .min(Comparator.comparing(one -> !Spelling.same(one.name, setting)))
                .map(GivenSetting::place)
                .orElseGet(() -> setting.split("\\.").length > 3
                        ? placeOf(setting.substring(0, setting.lastIndexOf('.')), given)
                        : Place.SETTINGS);
    }

    static boolean isOurs(String name) {
        return name.matches("(?is)(gateway|pingpong)([._].*)?");
    }

    static String asVariable(String name) {
        return name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    }

    boolean isWithin(String setting) {
        return Spelling.plain(name).startsWith(Spelling.plain(setting));
    }

    /** The line of one key of its name, at or above that of its value. */
    Place placeOfKey(String key) {

        for (int line = Math.min(place.line(), lines.size()); line > 0; line--) {
            if (lines.get(line - 1).matches("(?s)([^#]*[\\s.{,\"'])?" + Pattern.quote(key) + "[\"']?\\s*[.:=].*")) {
                return new Place(place.source(), line);
            }
        }
        return place;
    }

    /** Whether YAML has made a number or a truth value of it that reads otherwise, such as 83 of 0123. */
    boolean isAltered(String setting) {
        String unchanged = "(?s).*[\\s\\[,]" + Pattern.quote(value.toString()) + "([\\s,\\]}].*)?";
        boolean isTyped = !lines.isEmpty() && (value instanceof Number || value instanceof Boolean);
        return isTyped
                && Spelling.same(name, setting)
                && !lines.get(place.line() - 1).matches(unchanged);
    }

    boolean isVariable() {
        return place.source().startsWith(VARIABLE);
    }

    @Override
    public String toString() {
        return name;
    }
}
