package pingpong.gateway.problem.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads a YAML file as its parser would: UTF-8, or what its byte order mark says. */
public final class YamlText {
    public static final String NOT_UTF_8 = "This is not UTF-8. Save the file as UTF-8, not as ANSI or GBK.";

    private YamlText() {}

    /** Every line ends in a line feed, so a file is the same text whichever system saved it. */
    public static String read(byte[] bytes) throws CharacterCodingException {
        StringWriter text = new StringWriter();
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        } catch (CharacterCodingException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().lines().map(line -> line + "\n").collect(joining());
    }

    /** Of bytes that {@link #read} refuses, the first line that is not UTF-8. */
    public static int firstUnreadableLine(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return (int) text.substring(0, text.indexOf(0xFFFD) + 1).lines().count();
    }
}
