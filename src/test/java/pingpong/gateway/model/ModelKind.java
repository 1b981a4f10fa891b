package pingpong.gateway.model;

import java.util.Locale;

/** The kinds in src/test/resources/model/application.yaml. Each constant's name is its event type. */
enum ModelKind {
    PLAIN,
    CONFIRMED,
    UNANNOUNCED,
    RECURRING;

    String catalogueName() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean waitsForRegistration() {
        return this == PLAIN || this == CONFIRMED;
    }
}
