package pingpong.gateway.database.embedded;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;

/** Reads what {@link BackupWriter} wrote, and refuses a file that is cut short, damaged or something else. */
record BackupReader(Path file) {
    BackupReader {
        InvalidSettings.require(Files.isRegularFile(file), "There is no file " + file + ".");
    }

    BackupLabel label() throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry label = zip.getEntry(BackupLabel.ENTRY);
            if (label == null) {
                throw unusable("it has no " + BackupLabel.ENTRY);
            }
            return BackupLabel.read(zip.getInputStream(label));
        } catch (ZipException | EOFException | DateTimeParseException e) {
            throw unusable(Text.cause(e));
        }
    }

    void unpack(Path cluster) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.getName().equals(BackupLabel.ENTRY)) {
                    unpack(zip, entry, cluster);
                }
            }
        } catch (ZipException | EOFException e) {
            throw unusable(Text.cause(e));
        }
    }

    private void unpack(ZipFile zip, ZipEntry entry, Path cluster) throws IOException {
        String name = entry.getName();
        if (!name.startsWith(BackupWriter.CLUSTER)) {
            throw unusable(Text.line(name, 200) + " does not belong in it");
        }
        Path target =
                cluster.resolve(name.substring(BackupWriter.CLUSTER.length())).normalize();
        if (!target.startsWith(cluster)) {
            throw unusable(Text.line(name, 200) + " does not belong in it");
        }
        if (entry.isDirectory()) {
            Files.createDirectories(target);
            return;
        }
        // ZipFile does not compare checksums itself.
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            Files.copy(in, target);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw unusable(Text.line(name, 200) + " is damaged");
            }
        }
    }

    private InvalidSettings unusable(String why) {
        return new InvalidSettings(file + " is not a complete backup (" + why + "). Nothing was restored.");
    }
}
