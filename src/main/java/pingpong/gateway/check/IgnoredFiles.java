package pingpong.gateway.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;

/** Finds files that look like settings or routes, and that the gateway does not read. */
record IgnoredFiles(Path routes, Findings findings) {
    private static final String NEARLY_YAML =
            "(?i)[^.].*\\.(ya?ml(\\.txt|\\s+)|yam|yal|ymal|yalm|yaml[a-z]|ylm)|router";

    /** @param sought the files of settings that Spring looked for */
    void check(List<Resource> sought) throws IOException {
        Map<Path, List<String>> namesByFolder = new HashMap<>();
        for (Resource file : sought) {
            String name = String.valueOf(file.getFilename());
            if (file.isFile() && !(file instanceof ClassPathResource) && name.matches(".*\\.(ya?ml|properties|xml)")) {
                Path folder =
                        file.getFile().toPath().toAbsolutePath().normalize().getParent();
                namesByFolder.computeIfAbsent(folder, any -> new ArrayList<>()).add(name);
            }
        }
        for (Map.Entry<Path, List<String>> folder : namesByFolder.entrySet()) {
            for (Path file : filesIn(folder.getKey()).toList()) {
                checkSettings(file, folder.getValue());
                checkRoutes(file);
            }
        }
        Stream.concat(filesIn(routes), filesIn(routes.resolve("handlers")))
                .filter(file -> file.getFileName().toString().matches(NEARLY_YAML))
                .forEach(file -> findings.warn(placeOf(file), "This file is not read. End its name with .yaml."));
    }

    private void checkSettings(Path file, List<String> sought) throws IOException {
        String name = file.getFileName().toString();
        // With a hyphen, a near name is that of another profile.
        String meant = Spelling.nearest(name.replaceFirst("(?i)\\.txt$", ""), sought, name.contains("-") ? 0 : 1)
                .orElse("");
        if (meant.isEmpty() || sought.contains(name) || name.matches("[.#].*|.*~") || !Files.isRegularFile(file)) {
            return;
        }
        Path read = file.resolveSibling(meant);
        String problem = "This file is not read, so its settings are not used.";
        if (!Files.exists(read)) {
            Finding.Stops stops = meant.equalsIgnoreCase(name) ? Finding.Stops.CHECK : Finding.Stops.NEITHER;
            findings.add(placeOf(file), problem + " Rename it to " + meant + ".", stops);
        } else if (!Files.isSameFile(file, read)) {
            findings.warn(placeOf(file), problem + " Move them to " + meant + ".");
        }
    }

    private void checkRoutes(Path besideSettings) {
        String name = besideSettings.getFileName().toString();
        if (name.matches("(?i)router\\.ya?ml")
                && !besideSettings.startsWith(routes.toAbsolutePath().normalize())) {
            findings.warn(placeOf(besideSettings), "This file is not read. Move it to " + placeOf(routes) + ".");
        } else if (name.matches("(?i)routes?") && routes.equals(Path.of("routes")) && !Files.isDirectory(routes)) {
            findings.warn(placeOf(besideSettings), "This is not read. Your routes belong in a folder named routes.");
        }
    }

    private static Stream<Path> filesIn(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                // Under the C locale, no path can be made of another name.
                .filter(name -> name.matches("\\p{Print}+"))
                .map(folder::resolve);
    }

    private static Place placeOf(Path file) {
        return new Place(GivenSetting.nameOf(new FileSystemResource(file)), 0);
    }
}
