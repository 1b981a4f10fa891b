package pingpong.gateway.database.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a backup as a ZIP file, which gets its name only when it is complete and on disk. */
final class BackupWriter implements AutoCloseable {
    static final String CLUSTER = "cluster/";

    private final Path target;
    private final Path partial;
    private final FileChannel channel;
    private final ZipOutputStream zip;

    BackupWriter(Path target) throws IOException {
        this.target = target;
        // A temporary file is its owner's alone.
        partial = Files.createTempFile(target.resolveSibling("."), "backup-", ".partial");
        partial.toFile().deleteOnExit();
        channel = FileChannel.open(partial, WRITE);
        zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
        zip.setLevel(Deflater.BEST_SPEED);
    }

    void addFolder(String name) throws IOException {
        zip.putNextEntry(new ZipEntry(CLUSTER + name + "/"));
    }

    /** Adds nothing if it throws {@link NoSuchFileException}. */
    void addFile(String name, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            zip.putNextEntry(new ZipEntry(CLUSTER + name));
            in.transferTo(zip);
        }
    }

    void addText(String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(CLUSTER + name));
        zip.write(text.getBytes(UTF_8));
    }

    void complete(BackupLabel label) throws IOException {
        zip.putNextEntry(new ZipEntry(BackupLabel.ENTRY));
        label.write(zip);
        zip.finish();
        zip.flush();
        channel.force(true);
        zip.close();
        DurableMove.move(partial, target);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(partial);
    }
}
