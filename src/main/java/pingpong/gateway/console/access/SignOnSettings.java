package pingpong.gateway.console.access;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import pingpong.gateway.settings.InvalidSettings;

/**
 * What the gateway adds to Spring Boot's settings for single sign-on.
 *
 * @param enabled Whether the console and the API use the settings below spring.security.oauth2, if there are any. On in
 *     the executable jar. Off in an embedding application, where those settings may be its own.
 * @param registration Which client registration the console uses, if there are several.
 * @param rolesClaim The claim that lists a person's groups or roles. Dots lead into a nested claim. Default: roles.
 * @param roles For each of register, read and operate, the values of that claim that give it. If nothing is listed, the
 *     values are the roles' own names.
 * @param localUsers Whether admin and gateway.access.users may sign in with a password.
 * @param samePerson Local users who are the same person as the provider's user of that name.
 * @param maxAge How long a session from the provider may last, however active it is.
 */
@ConfigurationProperties(SignOnSettings.PREFIX)
record SignOnSettings(
        @DefaultValue("false") boolean enabled,
        @DefaultValue("") String registration,
        @DefaultValue("") String rolesClaim,
        @DefaultValue Grants roles,
        @DefaultValue("true") boolean localUsers,
        @DefaultValue List<String> samePerson,
        @DefaultValue("12h") Duration maxAge) {
    static final String PREFIX = "gateway.access.sign-on";

    public SignOnSettings {
        InvalidSettings.requirePositive(maxAge, PREFIX + ".max-age");
    }

    /**
     * The provider's names for each role.
     *
     * @param register The values of the claim that give the role register.
     * @param read The values of the claim that give the role read.
     * @param operate The values of the claim that give the role operate.
     */
    public record Grants(
            @DefaultValue List<String> register,
            @DefaultValue List<String> read,
            @DefaultValue List<String> operate) {
        public List<String> of(Role role) {
            if (register.isEmpty() && read.isEmpty() && operate.isEmpty()) {
                return List.of(role.getAuthority());
            }
            return switch (role) {
                case REGISTER -> register;
                case READ -> read;
                case OPERATE -> operate;
            };
        }
    }
}
