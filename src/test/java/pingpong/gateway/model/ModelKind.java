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

    /** The other kind's money is optional, and the test changes the path of its amount. */
    boolean needsMoney() {
        return this != RECURRING;
    }

    boolean waitsForRegistration() {
        return this == PLAIN || this == CONFIRMED;
    }
}
