package pingpong.gateway.check;

import java.util.function.UnaryOperator;
import org.apache.camel.Exchange;

/** Warns of a file that several results are written to, each in place of the last. */
record FileNames(UnaryOperator<String> fill, Findings findings) {
    /** The parts of a name that several results share. */
    private static final String SHARED = "(?i)\\$(simple)?\\{(headers?\\.(orderNo|orderKind|eventType)|date:[^}S]*)}";

    void check(YamlEntry from) {
        String inHeader = "";
        for (YamlEntry entry : from.tree().toList()) {
            if (entry.is("setHeader") && entry.textOf("name").equals(Exchange.FILE_NAME)) {
                inHeader = fill.apply(entry.textOf("constant") + entry.textOf("simple"));
            }
            for (EndpointUri uri : EndpointUri.of(entry, fill).stream().toList()) {
                check(uri, inHeader);
            }
        }
    }

    void check(EndpointUri uri, String inHeader) {
        String name = uri.option("fileName").orElse(inHeader);
        boolean isShared = !name.isEmpty() && !name.replaceAll(SHARED, "").contains("{");
        boolean keepsAll = uri.option("fileExist").orElse("").matches("(?i)append|move");
        if (uri.scheme().equals("file") && !uri.consumed() && isShared && !keepsAll) {
            findings.warn(
                    uri.place(),
                    "Several results get this file name, and the file keeps only one of them."
                            + " Put ${header.eventId} in the name, as in fileName=${header.eventId}.json.");
        }
    }
}
