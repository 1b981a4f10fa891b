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
import pingpong.gateway.problem.text.HttpDate;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.SignatureSettings.KeyForm;
import pingpong.gateway.signature.Verdict.Genuine;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** Decides whether a request comes from PingPong. No JSON is parsed until the HMAC has matched. */
public final class SignatureVerifier {
    private static final List<String> MUST_COVER = List.of("host", "date", "digest");
    private static final Message NOT_PINGPONG = SignatureMessages.NOT_FROM_PINGPONG_REMEDY.with();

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
        Message cause = header == null
                ? SignatureMessages.NO_SIGNATURE.with()
                : SignatureMessages.SIGNATURE_UNREADABLE.with(header.length());
        if (Stream.of(header, request.header("authorization"))
                .anyMatch(value -> value != null && value.contains(keyId))) {
            return new Refused(
                    Reason.UNREADABLE_SIGNATURE,
                    SignatureMessages.THOUGH_IT_NAMES_US.with(cause),
                    SignatureMessages.SIGNATURE_UNREADABLE_REMEDY.with());
        }
        return new Refused(header == null ? Reason.NO_SIGNATURE : Reason.MALFORMED_SIGNATURE, cause, NOT_PINGPONG);
    }

    /** The sender names the algorithm and what is covered, so both must be insisted on. */
    private @Nullable Refused checkTerms(SignatureHeader signature, SignedRequest request) {
        String algorithm = Text.line(signature.algorithm(), 60);
        if (!keyId.equals(signature.keyId()) && !signature.isHmac()) {
            return new Refused(
                    Reason.MALFORMED_SIGNATURE, SignatureMessages.FOREIGN_SIGNATURE.with(algorithm), NOT_PINGPONG);
        }
        if (!keyId.equals(signature.keyId())) {
            return new Refused(
                    Reason.WRONG_KEY_ID,
                    SignatureMessages.WRONG_APP_ID.with(Text.line(signature.keyId(), 60), keyId),
                    SignatureMessages.WRONG_APP_ID_REMEDY.with());
        }
        if (!signature.uses(settings.algorithm())) {
            return new Refused(
                    Reason.WRONG_ALGORITHM,
                    SignatureMessages.WRONG_ALGORITHM.with(algorithm, settings.algorithm()),
                    SignatureMessages.WRONG_ALGORITHM_REMEDY.with());
        }
        for (String name : MUST_COVER) {
            if (!signature.covered().contains(name)) {
                return new Refused(
                        Reason.HEADER_NOT_COVERED, SignatureMessages.HEADER_NOT_COVERED.with(name), NOT_PINGPONG);
            }
        }
        for (String name : signature.covered()) {
            if (!name.equals("(request-target)") && request.header(name) == null) {
                return new Refused(
                        Reason.HEADER_MISSING,
                        SignatureMessages.HEADER_MISSING.with(Text.line(name, 60)),
                        SignatureMessages.HEADER_MISSING_REMEDY.with());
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
                    SignatureMessages.DATE_UNREADABLE.with(Text.line(date, 60)),
                    SignatureMessages.DATE_UNREADABLE_REMEDY.with());
        }
        Duration distance = Duration.between(sent, clock.instant()).abs();
        return distance.compareTo(settings.maxAge()) <= 0
                ? null
                : new Refused(
                        Reason.DATE_OUT_OF_RANGE,
                        SignatureMessages.DATE_OUT_OF_RANGE.with(Text.line(date, 60), distance.toHours()),
                        SignatureMessages.DATE_OUT_OF_RANGE_REMEDY.with());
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
                        SignatureMessages.WRONG_DIGEST.with(),
                        SignatureMessages.WRONG_DIGEST_REMEDY.with());
    }

    private Refused explainMismatch(SignatureHeader signature, SignedRequest request) {
        String arrived = Text.line(SignedAddress.arrived(request).toString(), 200);
        for (SignedAddress hinted : SignedAddress.hinted(request)) {
            if (signer(signedText(signature, request, hinted), signature) != null) {
                String address = Text.line(hinted.toString(), 200);
                return new Refused(
                        Reason.WRONG_ADDRESS,
                        SignatureMessages.WRONG_ADDRESS.with(address, arrived),
                        SignatureMessages.WRONG_ADDRESS_REMEDY.with(
                                "https://" + Text.line(hinted.publicAddress(request), 200)));
            }
        }
        return new Refused(
                Reason.WRONG_SIGNATURE,
                publicUrls.isEmpty()
                        ? SignatureMessages.WRONG_SIGNATURE.with(arrived)
                        : SignatureMessages.WRONG_SIGNATURE_FOR_ALL_ADDRESSES.with(arrived),
                SignatureMessages.WRONG_SIGNATURE_REMEDY.with());
    }
}
