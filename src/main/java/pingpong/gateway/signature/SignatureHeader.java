package pingpong.gateway.signature;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Signature header claims. tomitribe's parser is not used, because it reads names and numbers by the JVM's
 * locale: in Turkish, keyId does not become keyid.
 *
 * @param covered the names of the signed headers, in lower case
 */
record SignatureHeader(String keyId, String algorithm, List<String> covered, String signature) {
    /** A real one has about 200 characters. */
    private static final int LONGEST = 1024;

    private static final Pattern SPACES = Pattern.compile(" +");
    private static final Pattern PARAMETER = Pattern.compile("\\b(\\w++) *+= *+\"([^\"]*+)\"");

    /** Null if it is too long, or lacks the key's id, the algorithm or the signature. */
    static @Nullable SignatureHeader parse(String header) {
        if (header.length() > LONGEST) {
            return null;
        }
        Map<String, String> parameters = new HashMap<>();
        for (Matcher parameter = PARAMETER.matcher(header); parameter.find(); ) {
            parameters.put(lower(parameter.group(1)), parameter.group(2));
        }
        String keyId = parameters.get("keyid");
        String algorithm = parameters.get("algorithm");
        String signature = parameters.get("signature");
        if (keyId == null || keyId.isBlank() || algorithm == null || signature == null) {
            return null;
        }
        String covered = lower(parameters.getOrDefault("headers", "date"));
        return new SignatureHeader(keyId, algorithm, List.of(SPACES.split(covered.strip())), signature);
    }

    /** Java's name, HmacSHA256, stands for hmac-sha256 too. */
    boolean uses(String expected) {
        return algorithm.equals(expected) || bare(algorithm).equals(bare(expected));
    }

    boolean isHmac() {
        return bare(algorithm).startsWith("hmac");
    }

    private static String bare(String algorithm) {
        return lower(algorithm).replaceAll("[^a-z0-9]", "");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
