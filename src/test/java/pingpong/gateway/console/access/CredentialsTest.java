package pingpong.gateway.console.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mockStatic;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.springframework.security.crypto.bcrypt.BCrypt;
import pingpong.gateway.console.access.AccessSettings.Token;
import pingpong.gateway.console.access.AccessSettings.User;
import pingpong.gateway.settings.InvalidSettings;

class CredentialsTest {
    @Test
    void aRightPasswordCostsOneBcryptHoweverOftenItIsGiven() {
        Password password = Password.of("{bcrypt}" + BCrypt.hashpw("sésame", BCrypt.gensalt(4)), "setting");
        try (var bcrypt = mockStatic(BCrypt.class, CALLS_REAL_METHODS)) {
            for (int call = 0; call < 3; call++) {
                assertThat(password.matches("sésame")).isTrue();
            }
            bcrypt.verify(() -> BCrypt.checkpw(anyString(), anyString()));
        }
        assertThat(password.matches("sesame")).isFalse();
    }

    @Test
    void aHashIsNotItselfThePassword() {
        String hash = BCrypt.hashpw("sesame", BCrypt.gensalt("$2y", 4));

        assertThat(Password.of(hash, "setting").matches(hash)).isFalse();
        assertThat(Password.of(hash, "setting").matches("x".repeat(200))).isFalse();
        assertThatThrownBy(() -> Password.of(hash.substring(0, 40), "setting"))
                .isInstanceOf(InvalidSettings.class)
                .hasMessageContaining("not a whole bcrypt hash");
    }

    @Test
    void eachWrongPasswordAfterTheFifthDoublesTheWaitOfThatAddressAlone() {
        AtomicLong nanos = new AtomicLong();
        Guesses guesses = new Guesses(nanos::get);
        for (int guess = 0; guess < 5; guess++) {
            assertThat(guesses.attempt("a", () -> false)).isFalse();
        }
        assertThatThrownBy(() -> guesses.attempt("a", () -> true)).hasMessageEndingWith("in 1 s");
        assertThat(guesses.attempt("b", () -> true)).isTrue();

        nanos.set(Duration.ofSeconds(1).toNanos());
        assertThat(guesses.attempt("a", () -> true)).isTrue();
        assertThat(guesses.attempt("a", () -> false)).isFalse();
        assertThatThrownBy(() -> guesses.attempt("a", () -> true)).hasMessageEndingWith("in 2 s");

        nanos.set(Duration.ofMinutes(16).toNanos());
        assertThat(guesses.attempt("a", () -> false)).isFalse();
        assertThat(guesses.attempt("a", () -> true)).isTrue();
    }

    @Test
    void aFaultInTheSettingsIsNamedWithoutItsSecret() {
        assertThatThrownBy(() ->
                        new AccessSettings(Map.of(), Map.of("orders", new Token("hunter2", Set.of(Role.READ))), false))
                .hasMessageStartingWith("gateway.access.tokens.orders.token must have at least 32 characters")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> new AccessSettings(Map.of("oncall", new User("hunter2", Set.of())), Map.of(), false))
                .hasMessageStartingWith("gateway.access.users.oncall.roles");
    }
}
