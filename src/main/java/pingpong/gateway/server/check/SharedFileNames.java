package pingpong.gateway.server.check;

import java.util.regex.Pattern;

/** Finds a file that the next result overwrites, or that keeps the next result out. */
record SharedFileNames(Findings findings) {
    private static final String REMEDY = " Write fileName=${header.eventId}.json.";

    /** The parts of a name that do not tell all results apart. */
    private static final Pattern SHARED = Pattern.compile("(?i)\\$(simple)?\\{("
            + "date(-with-timezone)?:[^}]*|routeId|hostname"
            + "|((in\\.)?headers?[.:\\[]|simpleJsonpath\\(|body\\[)'?(order(No|Kind|Status)|eventType|kind|status|appId"
            + "|source|sequence|deliveryAttempt|replayCount|fields\\.(client_id|\\w*currency))'?[\\])]?)}");

    /** Such a name is shared only now and then, and in some gateways never. */
    private static final Pattern NEARLY_UNIQUE =
            Pattern.compile("(?is)(?=.*orderNo)(?=.*\\{[^}]*(status|sequence)).*|.*\\{date[^}]*(?-i:S).*");

    /** @param fromHeader the name that an earlier step has set, if any */
    void check(EndpointUri file, String fromHeader) {
        String name = file.option("fileName").isEmpty() ? fromHeader : file.option("fileName");
        String onExisting = file.option("fileExist");
        if (name.isEmpty() || onExisting.matches("(?i)append|fail") || !EndpointUri.isKnown(onExisting)) {
            return;
        }
        // The file that is moved away keeps its result only if its new name is its own.
        String path = file.base() + name + file.option("moveExisting").replaceAll("\\$(simple)?\\{file:[^}]*}", "");
        if (SHARED.matcher(path).replaceAll("").contains("{")) {
            return;
        }
        if (NEARLY_UNIQUE.matcher(path).matches()) {
            findings.warn(
                    file.place(), "Two results can get this file name, and the file then keeps only one." + REMEDY);
        } else {
            findings.fault(file.place(), "Several results get this file name, and the file keeps only one." + REMEDY);
        }
    }
}
