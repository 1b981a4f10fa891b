package pingpong.gateway.server.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;

/** Finds files that look like settings or routes, and that the gateway does not read. */
record IgnoredFiles(Path routes, Findings findings) {
    private static final String NEARLY_YAML = "(?i)[^.].*\\.(ya?ml(\\.txt|\\s+)|ya[lm]|ymal|yalm|yaml[a-z]|ylm)|router";

    /** @param sought the files of settings that Spring looked for */
    void check(List<Resource> sought) throws IOException {
        Set<Path> folders = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Resource file : sought) {
            String name = String.valueOf(file.getFilename());
            if (file.isFile() && !(file instanceof ClassPathResource) && name.matches(".*\\.(ya?ml|properties|xml)")) {
                folders.add(file.getFilePath().toAbsolutePath().normalize().getParent());
                names.add(name);
            }
        }
        for (Path file : folders.stream().flatMap(IgnoredFiles::filesIn).toList()) {
            checkBesideSettings(file, file.getFileName().toString(), names);
        }
        Stream.concat(filesIn(routes), filesIn(routes.resolve("handlers")))
                .filter(file -> file.getFileName().toString().matches(NEARLY_YAML))
                .forEach(file -> findings.warn(Place.of(file), "This file is not read. End its name with .yaml."));
    }

    private void checkBesideSettings(Path file, String name, Set<String> sought) throws IOException {
        // With a hyphen, a near name is that of another profile.
        int slips = name.contains("-") ? 0 : 1;
        String meant = Spelling.nearest(name.replaceFirst("(?i)\\.txt$", ""), sought, slips)
                .orElse(name);
        if (name.matches("(?i)router\\.ya?ml")
                && !file.startsWith(routes.toAbsolutePath().normalize())) {
            findings.warn(Place.of(file), "This file is not read. Move it to " + Place.of(routes) + ".");
        } else if (name.matches("(?i)routes?") && routes.equals(Path.of("routes")) && !Files.isDirectory(routes)) {
            findings.warn(Place.of(file), "This is not read. Your routes belong in a folder named routes.");
        } else if (!meant.equals(name) && !name.matches("[.#].*|.*~") && Files.isRegularFile(file)) {
            String problem = "This file is not read, so its settings are not used.";
            if (!Files.exists(file.resolveSibling(meant))) {
                Finding.Stops stops = meant.equalsIgnoreCase(name) ? Finding.Stops.CHECK : Finding.Stops.NEITHER;
                findings.add(Place.of(file), problem + " Rename it to " + meant + ".", stops);
            } else if (!Files.isSameFile(file, file.resolveSibling(meant))) {
                findings.warn(Place.of(file), problem + " Move them to " + meant + ".");
            }
        }
    }

    private static Stream<Path> filesIn(Path folder) {
        String[] names = requireNonNullElse(folder.toFile().list(), new String[0]);
        // Under the C locale, no path can be made of a name that is not ASCII.
        return Stream.of(names).filter(name -> name.matches("\\p{Print}+")).map(folder::resolve);
    }
}
