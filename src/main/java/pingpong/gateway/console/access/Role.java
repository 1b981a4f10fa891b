package pingpong.gateway.console.access;

import java.util.Locale;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.GrantedAuthority;

public enum Role implements GrantedAuthority {
    /** Says what the merchant expects, and reads nothing. */
    REGISTER,
    /** Sees everything, and changes nothing. */
    READ,
    /** Does all that the other two do, and fixes failures. */
    OPERATE;

    @Override
    public String getAuthority() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isHeldBy(Authentication caller) {
        return caller.getAuthorities().contains(this) || caller.getAuthorities().contains(OPERATE);
    }
}
