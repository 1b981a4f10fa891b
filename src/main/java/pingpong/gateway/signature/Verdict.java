package pingpong.gateway.signature;

import pingpong.gateway.problem.text.Message;

/** What the signature says of a request. */
public sealed interface Verdict {

    /**
     * @param signedText the lines that the HMAC covers
     * @param signature the Signature header as sent
     * @param secret the fingerprint of the secret that matched
     */
    record Genuine(String signedText, String signature, String secret) implements Verdict {}

    /** Both texts are for the operator; the sender learns neither. */
    record Refused(Reason reason, Message cause, Message remedy) implements Verdict {}

    enum Reason {
        NO_SIGNATURE,
        MALFORMED_SIGNATURE,
        WRONG_KEY_ID,
        WRONG_ALGORITHM,
        HEADER_NOT_COVERED,
        HEADER_MISSING,
        WRONG_ADDRESS,
        WRONG_SIGNATURE,
        UNREADABLE_DATE,
        DATE_OUT_OF_RANGE,
        WRONG_DIGEST,
        TOO_LARGE,
        TOO_SLOW,
        OVERLOAD,
        NOT_STORED,
        /** It names our app id, so it is no stranger's request, but its signature cannot be read. */
        UNREADABLE_SIGNATURE,
        /** It names our app id, and arrived outside gateway.receive.path. */
        WRONG_PATH,
        /** It names our app id, and is not a POST. */
        WRONG_METHOD
    }
}
