package pingpong.gateway.forward;

import java.io.File;
import java.util.Map;
import org.apache.camel.component.file.FileComponent;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.component.file.GenericFileProducer;
import org.apache.camel.spi.annotations.Component;

/** Camel's {@code file:}, with a producer that forces a handler's files to disk. Camel's own forceWrites does not. */
@Component("file")
final class DurableFiles extends FileComponent {
    @Override
    protected GenericFileEndpoint<File> buildFileEndpoint(String uri, String remaining, Map<String, Object> parameters)
            throws Exception {
        FileEndpoint plain = (FileEndpoint) super.buildFileEndpoint(uri, remaining, parameters);
        FileEndpoint durable = new DurableEndpoint(uri, this);
        durable.setFile(plain.getFile());
        durable.setConfiguration(plain.getConfiguration());
        return durable;
    }

    private static final class DurableEndpoint extends FileEndpoint {
        DurableEndpoint(String uri, FileComponent component) {
            super(uri, component);
        }

        @Override
        public GenericFileProducer<File> createProducer() throws Exception {
            // It checks and completes the options.
            super.createProducer();
            return new WriteFileToDisk(this);
        }
    }
}
