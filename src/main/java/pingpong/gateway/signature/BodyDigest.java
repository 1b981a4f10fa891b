package pingpong.gateway.signature;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The Digest header. */
record BodyDigest(String algorithm) {

    String of(byte[] body) {
        try {
            return algorithm + "="
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance(algorithm).digest(body));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean matches(String header, byte[] body) {
        int name = algorithm.length();
        return header.regionMatches(true, 0, algorithm, 0, name)
                && MessageDigest.isEqual(
                        of(body).substring(name).getBytes(UTF_8),
                        header.substring(name).getBytes(UTF_8));
    }
}
