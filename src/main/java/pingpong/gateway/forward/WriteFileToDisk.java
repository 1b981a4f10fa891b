package pingpong.gateway.forward;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.camel.Exchange;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.FileOperations;
import org.apache.camel.component.file.GenericFileOperationFailedException;
import org.apache.camel.component.file.GenericFileProducer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.handler.CallLimits;

/** Ends a handler's file: step only when the file's content and name would survive a power cut. */
final class WriteFileToDisk extends GenericFileProducer<File> {
    private static final Logger log = LoggerFactory.getLogger(WriteFileToDisk.class);
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** The latest folder whose own name, and those of the folders above it, are known to be on disk. */
    private volatile @Nullable Path anchored;

    WriteFileToDisk(FileEndpoint endpoint) {
        super(endpoint, new FileOperations(endpoint));
    }

    /** Before a temporary file is renamed, so that a reader never finds an empty file under the final name. */
    @Override
    public void writeFile(Exchange exchange, String name) {
        super.writeFile(exchange, name);
        if (CallLimits.of(exchange) != null) {
            forceFile(Path.of(name));
        }
    }

    @Override
    protected void processExchange(Exchange exchange, String target) throws Exception {
        if (CallLimits.of(exchange) == null) {
            super.processExchange(exchange, target);
            return;
        }
        Path file = Path.of(target).toAbsolutePath();
        Path folder = file.getParent();
        boolean known = folder != null && folder.equals(anchored) && Files.isDirectory(folder);
        super.processExchange(exchange, target);
        if (endpoint.getTempFileName() != null) {
            // The rename may have been a copy, or an earlier attempt's file may have been left in place.
            forceFile(file);
        }
        for (Path above = folder; above != null; above = known ? null : above.getParent()) {
            forceFolder(above);
        }
        anchored = folder;
    }

    private static void forceFile(Path file) {
        // Only Windows needs the right to write, which the option chmod may have taken away.
        try (FileChannel channel = FileChannel.open(file, WINDOWS ? WRITE : READ)) {
            channel.force(true);
        } catch (NoSuchFileException taken) {
            log.debug("The reader has already taken {}", file);
        } catch (IOException e) {
            throw new GenericFileOperationFailedException("Cannot force " + file + " to disk", e);
        }
    }

    /** Windows and some network file systems cannot do this, and Java does not tell that from any other failure. */
    private static void forceFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException e) {
            log.debug("Cannot force the folder {} to disk", folder, e);
        }
    }
}
