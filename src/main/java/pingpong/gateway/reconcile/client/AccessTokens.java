package pingpong.gateway.reconcile.client;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.DatabaseClock;

/** This node's copy of the token. */
final class AccessTokens {
    private static final Logger log = LoggerFactory.getLogger(AccessTokens.class);

    private final SharedToken shared;
    private final TokenRoute route;
    private final Duration pause;
    private final DatabaseClock clock;
    private @Nullable AccessToken kept;
    private volatile @Nullable NoAnswer lastFailure;

    AccessTokens(SharedToken shared, TokenRoute route, ClientSettings settings, DatabaseClock clock) {
        this.shared = shared;
        this.route = route;
        this.pause = settings.tokenPause();
        this.clock = clock;
    }

    /** A token to use now, other than one that PingPong has just refused. */
    @SuppressWarnings("ReferenceEquality")
    String get(@Nullable String refused) throws NoAnswer {
        NoAnswer earlierFailure = lastFailure;
        synchronized (this) {
            if (kept != null
                    && (kept.value().equals(refused) || !clock.instant().isBefore(kept.expiresAt()))) {
                kept = null;
            }
            if (kept != null && clock.instant().isBefore(kept.renewAt())) {
                return kept.value();
            }
            // Those who queued behind a fetch that failed do not each try again.
            NoAnswer failure = lastFailure;
            if (failure != null && failure != earlierFailure) {
                throw failure;
            }
            kept = renew(kept, refused);
            return kept.value();
        }
    }

    private AccessToken renew(@Nullable AccessToken stillGood, @Nullable String refused) throws NoAnswer {
        try {
            return route.isDefined() ? route.ask(refused != null) : shared.otherThan(refused);
        } catch (NoAnswer e) {
            Duration wait = e.pause().isZero() ? pause : e.pause();
            Instant now = clock.instant();
            if (stillGood != null && now.isBefore(stillGood.expiresAt())) {
                log.warn("The access token was not renewed, and is used until it expires: {}", e.getMessage());
                return new AccessToken(stillGood.value(), now.plus(wait), stillGood.expiresAt());
            }
            NoAnswer failure = new NoAnswer(e.queryOutcome(), ClientMessages.NO_ACCESS_TOKEN.with(e.detail()), wait);
            lastFailure = failure;
            throw failure;
        }
    }
}
