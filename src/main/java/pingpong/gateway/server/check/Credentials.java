package pingpong.gateway.server.check;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** The two settings that have no default. */
public final class Credentials {
    static final List<String> NAMES = List.of("pingpong.app-id", "pingpong.app-secret");

    private Credentials() {}

    static Stream<String> missing(Environment environment) {
        Binder binder = Binder.get(environment);
        return NAMES.stream()
                .filter(name -> binder.bind(name, String.class).orElse("").isBlank());
    }

    public static void check(Environment environment, Findings findings) {
        List<String> missing =
                missing(environment).map(GivenSetting::asVariable).toList();
        if (!missing.isEmpty()) {
            String why = ": the gateway does not start without the credentials of your PingPong application.";
            findings.add(Place.SETTINGS, "Set " + String.join(" and ", missing) + why, Finding.Stops.SERVE);
        }
    }
}
