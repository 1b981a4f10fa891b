package pingpong.gateway.database;

import java.nio.file.Path;

/** The disk that holds the embedded database. There is no such bean for any other. */
public record DatabaseDisk(Path folder) {
    public long freeBytes() {
        return folder.toFile().getUsableSpace();
    }
}
