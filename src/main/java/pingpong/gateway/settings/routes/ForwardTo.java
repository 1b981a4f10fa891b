package pingpong.gateway.settings.routes;

import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** Reads GATEWAY_FORWARD_TO, in which a ${header.eventId} is Camel's expression and no placeholder of Spring's. */
public final class ForwardTo {
    public static final String SETTING = "gateway.forward-to";

    private ForwardTo() {}

    /** Empty if it is not set. Any other placeholder that has no value is Spring's usual failure. */
    public static String of(Environment environment) {
        String text = Binder.get(environment).bind(SETTING, String.class).orElse("");
        environment.resolveRequiredPlaceholders(withoutExpressions(text));
        return text;
    }

    public static String withoutExpressions(String text) {
        return text.replaceAll("\\$\\{headers?[.\\[][^}]*}", "");
    }
}
