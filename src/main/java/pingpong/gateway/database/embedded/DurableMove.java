package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A move that replaces nothing, and that a power cut does not undo. */
final class DurableMove {
    private DurableMove() {}

    static void move(Path from, Path to) throws IOException {
        Files.move(from, to);
        // Windows cannot open a folder.
        if (to.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder = FileChannel.open(to.resolveSibling("."))) {
                folder.force(true);
            }
        }
    }
}
