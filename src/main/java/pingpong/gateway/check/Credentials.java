package pingpong.gateway.check;

import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** The two settings that have no default. */
public final class Credentials {
    /** Bound in their place, so that their absence hides no other fault of their record. */
    static final Map<String, String> STAND_INS = Map.of("pingpong.app-id", "any", "pingpong.app-secret", "any");

    private Credentials() {}

    public static void check(Environment environment, Findings findings) {
        List<String> missing = STAND_INS.keySet().stream()
                .filter(name -> Binder.get(environment)
                        .bind(name, String.class)
                        .orElse("")
                        .isBlank())
                .map(GivenSetting::asVariable)
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            findings.add(
                    Place.SETTINGS,
                    "Set " + String.join(" and ", missing)
                            + ": the gateway does not start without the credentials of your PingPong application.",
                    Finding.Stops.SERVE);
        }
    }
}
