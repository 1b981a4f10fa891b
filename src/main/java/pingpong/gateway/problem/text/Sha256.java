package pingpong.gateway.problem.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;

public final class Sha256 {
    private Sha256() {}

    public static byte[] of(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(of(bytes));
    }

    /** The first {@code digits} hexadecimal digits of the text's digest. */
    public static String hex(String text, int digits) {
        return HexFormat.of().formatHex(of(text.getBytes(UTF_8))).substring(0, digits);
    }
}
