package pingpong.gateway.problem.text;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.problem.text.Language.CHINESE;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.handler.HandlerMessages;
import pingpong.gateway.order.Difference;

class MessageTest {
    private static final Message MISMATCH = Message.concat(
            DispatchMessages.MISMATCH.with(),
            DispatchMessages.DIFFERENCES.with(Difference.describe(List.of(
                    new Difference("amount", "1000.00", "it's {0} $1"), new Difference("name", "Registered", null)))));
    private static final String IN_ENGLISH =
            "It does not match the order (amount: expected 1000.00, received it's {0} $1; name: expected Registered, received none)";
    private static final String IN_CHINESE = "通知与订单不符（amount：应为 1000.00，收到 it's {0} $1；name：应为 Registered，未收到）";

    record Shown(Message detail) {}

    @Test
    void itsPartsAreTranslatedAndItsValuesAreKept() {
        assertThat(MISMATCH).hasToString(IN_ENGLISH);
        assertThat(MISMATCH.in(CHINESE)).isEqualTo(IN_CHINESE);
    }

    @Test
    void numbersAreNeitherGroupedNorRounded() {
        assertThat(HandlerMessages.NO_SUCH_DELIVERY.with(1234567L)).hasToString("There is no delivery 1234567");
        assertThat(HandlerMessages.NO_SUCH_DELIVERY
                        .with(new BigDecimal("1234.56780"))
                        .in(CHINESE))
                .contains(" 1234.56780 ");
    }

    @Test
    void anotherSystemsWordsStayAsTheyAreEvenIfTheyAreOursToo() {
        assertThat(DispatchMessages.ROUTER_FAILED.with("The handler is paused").in(CHINESE))
                .isEqualTo("路由器出错：The handler is paused");
    }

    @Test
    void itIsStoredAsItsEnglishAndThenItsCode() {
        assertThat(MISMATCH.stored()).startsWith(IN_ENGLISH + "\n").hasLineCount(2);
        assertThat(Message.parse(MISMATCH.stored()).in(CHINESE)).isEqualTo(IN_CHINESE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n[\"NO_LONGER_A_CODE\"]", "\n[\"+\",[\"NO_LONGER_A_CODE\"]]", "\n[\"MISM"})
    void aRowWithNoUsableCodeStaysEnglishAndIsTheSameSentence(String code) {
        Message old = Message.parse(IN_ENGLISH + code);

        assertThat(old.in(CHINESE)).isEqualTo(IN_ENGLISH);
        assertThat(old).isEqualTo(MISMATCH);
    }

    @Test
    void aTextThatLooksLikeACodeStaysText() {
        Message stored = Message.parse(Message.verbatim("No\n[\"MISMATCH\"]").stored());

        assertThat(stored.in(CHINESE)).isEqualTo("No [\"MISMATCH\"]");
    }

    @Test
    void whatIsHiddenOrCutOffIsNotStored() {
        Message failure = DispatchMessages.ROUTER_FAILED.with("hush " + "x".repeat(100) + " end");

        assertThat(failure.map(text -> text.replace("hush", "…")).line(50).stored())
                .contains("ROUTER_FAILED")
                .doesNotContain("hush", "end");
    }

    @Test
    void aPartIsLeftOutInEveryLanguage() {
        Message rest = Message.parse(MISMATCH.stored()).without(DispatchMessages.DIFFERENCES);

        assertThat(rest).hasToString("It does not match the order");
        assertThat(rest.in(CHINESE)).isEqualTo("通知与订单不符");
    }

    @Test
    void jsonForACallerIsInTheirLanguageAndJsonToStoreIsNot() {
        CHINESE.useForCaller();
        try {
            assertThat(Json.strings(Json.write(new Shown(MISMATCH)))).containsEntry("detail", IN_CHINESE);
            Message read = Json.EXACT
                    .readValue(Json.toStore(new Shown(MISMATCH)), Shown.class)
                    .detail();
            assertThat(read).hasToString(IN_ENGLISH);
            assertThat(read.forCaller()).isEqualTo(IN_CHINESE);
        } finally {
            Language.forgetCaller();
        }
    }

    @Test
    void anExceptionOfAnyTypeCarriesOne() {
        IOException failure = ExceptionMessages.create(IOException::new, MISMATCH);
        Message cause = ExceptionMessages.cause(new IllegalStateException(failure));

        assertThat(failure).hasMessage(IN_ENGLISH);
        assertThat(cause).hasToString(Text.cause(failure));
        assertThat(cause.in(CHINESE)).isEqualTo("IOException: " + IN_CHINESE);
    }
}
