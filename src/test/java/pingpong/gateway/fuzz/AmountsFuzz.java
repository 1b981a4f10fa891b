package pingpong.gateway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.order.WrittenValue;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.FullWidth;
import pingpong.gateway.problem.text.Text;

/** An amount is refused, or keeps its digits and its sign, and reads the same a second time. */
public final class AmountsFuzz {
    private AmountsFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String written = new String(input, UTF_8);
        String plain;
        try {
            plain = WrittenValue.decimal("amount", written);
        } catch (Problem refusal) {
            assertThat(Values.decimal(written)).isNull();
            assertThat(refusal.getMessage()).matches(Text::isPrintable);
            return;
        }
        String ascii = FullWidth.toAscii(written).replace('−', '-');
        assertThat(plain.replaceAll("[^\\d-]", "")).isEqualTo(ascii.replaceAll("[^\\d-]", ""));
        assertThat(WrittenValue.decimal("amount", plain)).isEqualTo(plain);
        assertThat(Values.decimal(plain)).isEqualByComparingTo(new BigDecimal(plain));
        if (ascii.matches("-?0[.,]\\d+.*") && !ascii.matches("(?i).*e.*")) {
            assertThat(new BigDecimal(plain).abs()).isLessThan(BigDecimal.ONE);
        }
    }
}
