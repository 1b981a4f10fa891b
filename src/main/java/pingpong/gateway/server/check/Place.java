package pingpong.gateway.server.check;

import java.nio.file.Path;
import org.springframework.core.io.Resource;
import org.springframework.util.function.ThrowingSupplier;

/** A file and its line, or with line 0 anything else that a setting comes from. */
public record Place(String source, int line) {
    static final Place SETTINGS = new Place("settings", 0);

    static Place of(Path file) {
        Path path = file.toAbsolutePath().normalize();
        Path here = Path.of("").toAbsolutePath();
        return new Place((path.startsWith(here) ? here.relativize(path) : path).toString(), 0);
    }

    static String nameOf(Resource file) {
        return file.isFile() ? of(ThrowingSupplier.of(file::getFilePath).get()).source : file.getDescription();
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line;
    }
}
