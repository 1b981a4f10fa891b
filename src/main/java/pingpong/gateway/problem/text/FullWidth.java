package pingpong.gateway.problem.text;

/** The wide digits, letters and punctuation that a Chinese keyboard types. */
public final class FullWidth {
    private FullWidth() {}

    /** Unicode's own normalisation would also turn 10² into 102. */
    public static String toAscii(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (characters[i] >= '！' && characters[i] <= '～') {
                characters[i] = (char) (characters[i] - '！' + '!');
            }
        }
        return new String(characters);
    }
}
