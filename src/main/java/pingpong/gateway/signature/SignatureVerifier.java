package pingpong.gateway.signature;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomitribe.auth.signatures.Signatures;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.SignatureSettings.KeyForm;
import pingpong.gateway.signature.Verdict.Genuine;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;
import pingpong.gateway.text.Text;
import pingpong.gateway.text.internal.HttpDate;

/** Decides whether a request comes from PingPong. No JSON is parsed until the HMAC has matched. */
public final class SignatureVerifier {
    private static final List<String> MUST_COVER = List.of("host", "date", "digest");
    private static final String NOT_PINGPONG = "None, unless PingPong sent it; then see whether a proxy alters it.";

    private final SignatureSettings settings;
    private final String keyId;
    private final List<URI> publicUrls;
    private final List<SigningKey> keys;
    private final BodyDigest digest;
    private final Clock clock;

    public SignatureVerifier(PingPongSettings application, SignatureSettings settings, Clock clock) {
        this.settings = settings;
        this.keyId = requireNonNullElse(settings.keyId(), application.appId());
        this.publicUrls = application.publicUrls();
        this.keys = Stream.concat(Stream.of(application.appSecret()), application.otherSecrets().stream())
                .flatMap(secret ->
                        Stream.of(KeyForm.values()).map(form -> new SigningKey(secret, form, settings.algorithm())))
                .toList();
        this.digest = new BodyDigest(settings.digest());
        this.clock = clock;
    }

    /** The fingerprints of the accepted secrets, PINGPONG_APP_SECRET's first. */
    public List<String> fingerprints() {
        return keys.stream().map(SigningKey::fingerprint).distinct().toList();
    }

    public Verdict verify(SignedRequest request) {
        String header = request.header("signature");
        SignatureHeader signature = header == null ? null : SignatureHeader.parse(header);
        if (header == null || signature == null) {
            return explainUnreadable(header, request);
        }
        Refused refused = checkTerms(signature, request);
        if (refused != null) {
            return refused;
        }
        for (SignedAddress address : SignedAddress.accepted(request, publicUrls)) {
            String text = signedText(signature, request, address);
            SigningKey key = signer(text, signature);
            if (key != null) {
                refused = checkDate(requireNonNullElse(request.header("date"), ""));
                refused = refused != null ? refused : checkDigest(request);
                return refused != null ? refused : new Genuine(text, header, key.fingerprint());
            }
        }
        return explainMismatch(signature, request);
    }

    /** Anyone may send anything to the port. Only a request that names our app id is a sign of a fault. */
    private Refused explainUnreadable(@Nullable String header, SignedRequest request) {
        String cause = header == null
                ? "It has no Signature header"
                : "Its Signature header of " + header.length() + " characters cannot be read";
        if (Stream.of(header, request.header("authorization"))
                .anyMatch(value -> value != null && value.contains(keyId))) {
            return new Refused(
                    Reason.UNREADABLE_SIGNATURE,
                    cause + ", though it names your app id",
                    "Have the proxy pass the Signature header on unchanged. If it does, ask PingPong how it signs.");
        }
        return new Refused(header == null ? Reason.NO_SIGNATURE : Reason.MALFORMED_SIGNATURE, cause, NOT_PINGPONG);
    }

    /** The sender names the algorithm and what is covered, so both must be insisted on. */
    private @Nullable Refused checkTerms(SignatureHeader signature, SignedRequest request) {
        String algorithm = Text.line(signature.algorithm(), 60);
        if (!keyId.equals(signature.keyId()) && !signature.isHmac()) {
            return new Refused(
                    Reason.MALFORMED_SIGNATURE,
                    "It is signed with " + algorithm + ", and not for your app id",
                    NOT_PINGPONG);
        }
        if (!keyId.equals(signature.keyId())) {
            return new Refused(
                    Reason.WRONG_KEY_ID,
                    "It is signed for the app id '" + Text.line(signature.keyId(), 60) + "', not '" + keyId + "'",
                    "Each application needs a gateway of its own. If that one is yours, have PingPong or your proxy send its pushes to its gateway.");
        }
        if (!signature.uses(settings.algorithm())) {
            return new Refused(
                    Reason.WRONG_ALGORITHM,
                    "It is signed with " + algorithm + ", not " + settings.algorithm(),
                    "If PingPong has changed it, set gateway.signature.algorithm.");
        }
        for (String name : MUST_COVER) {
            if (!signature.covered().contains(name)) {
                return new Refused(Reason.HEADER_NOT_COVERED, "Its signature does not cover " + name, NOT_PINGPONG);
            }
        }
        for (String name : signature.covered()) {
            if (!name.equals("(request-target)") && request.header(name) == null) {
                return new Refused(
                        Reason.HEADER_MISSING,
                        "The signed header '" + Text.line(name, 60) + "' is missing",
                        "Have the proxy pass that header on unchanged.");
            }
        }
        return null;
    }

    private static String signedText(SignatureHeader signature, SignedRequest request, SignedAddress address) {
        Map<String, String> headers = new HashMap<>();
        signature.covered().forEach(name -> headers.put(name, requireNonNullElse(request.header(name), "")));
        headers.put("host", address.host());
        return Signatures.createSigningString(signature.covered(), "POST", address.path(), headers);
    }

    private @Nullable SigningKey signer(String text, SignatureHeader signature) {
        for (SigningKey key : keys) {
            if (key.signed(text, signature.signature())) {
                return key;
            }
        }
        return null;
    }

    private @Nullable Refused checkDate(String date) {
        Instant sent = HttpDate.parse(date).orElse(null);
        if (sent == null) {
            return new Refused(
                    Reason.UNREADABLE_DATE,
                    "Its Date, '" + Text.line(date, 60) + "', cannot be read as a date",
                    "It is signed with your secret, so ask PingPong about it.");
        }
        Duration distance = Duration.between(sent, clock.instant()).abs();
        return distance.compareTo(settings.maxAge()) <= 0
                ? null
                : new Refused(
                        Reason.DATE_OUT_OF_RANGE,
                        "Its Date, " + Text.line(date, 60) + ", is " + distance.toHours() + " hours from now",
                        "Check this machine's clock, or raise gateway.signature.max-age.");
    }

    private @Nullable Refused checkDigest(SignedRequest request) {
        String header = requireNonNullElse(request.header("digest"), "");
        boolean matches = digest.matches(header, request.body())
                || SampleRendering.of(request.body())
                        .filter(rendering -> digest.matches(header, rendering))
                        .isPresent();
        return matches
                ? null
                : new Refused(
                        Reason.WRONG_DIGEST,
                        "Its headers are genuine, but its body is not the one that was signed",
                        "See that no proxy rewrites the body, and that gateway.signature.digest is right.");
    }

    private Refused explainMismatch(SignatureHeader signature, SignedRequest request) {
        String arrived = Text.line(SignedAddress.arrived(request).toString(), 200);
        for (SignedAddress hinted : SignedAddress.hinted(request)) {
            if (signer(signedText(signature, request, hinted), signature) != null) {
                String address = Text.line(hinted.toString(), 200);
                return new Refused(
                        Reason.WRONG_ADDRESS,
                        "It was signed for " + address + ", arrived as " + arrived,
                        "Add https://" + Text.line(hinted.publicAddress(request), 200) + " to PINGPONG_PUBLIC_URLS.");
            }
        }
        return new Refused(
                Reason.WRONG_SIGNATURE,
                "Its signature matches none of the secrets for " + arrived
                        + (publicUrls.isEmpty() ? "" : " or the public addresses"),
                "Check PINGPONG_APP_SECRET. Behind a proxy, put the address that PingPong calls in"
                        + " PINGPONG_PUBLIC_URLS.");
    }
}
