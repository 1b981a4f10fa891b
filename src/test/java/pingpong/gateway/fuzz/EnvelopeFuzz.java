package pingpong.gateway.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.ShippedCatalog.CATALOG;

import java.util.Optional;
import pingpong.gateway.catalog.Envelope;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.Unreadable;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.signature.SampleRendering;

/** A body is unreadable or gives a report that can be stored, and a digest of its rendering vouches for the same msg. */
public final class EnvelopeFuzz {
    private EnvelopeFuzz() {}

    public static void fuzzerTestOneInput(byte[] body) {
        Optional<byte[]> rendering = SampleRendering.of(body);
        rendering.ifPresent(
                text -> assertThat(Json.EXACT.readTree(text).path("msg").asString(""))
                        .isEqualTo(Json.EXACT.readTree(body).path("msg").asString("")));
        for (Kind kind : CATALOG.kinds()) {
            try {
                Envelope envelope = Envelope.open(body);
                check(kind.read(envelope.eventType(), Source.PUSH, envelope.msg()));
            } catch (Unreadable refusal) {
                assertThat(refusal.getMessage()).matches(Text::isPrintable);
            }
            try {
                check(kind.read("E", Source.QUERY, Envelope.answerData(body)));
            } catch (Unreadable refusal) {
                assertThat(refusal.getMessage()).matches(Text::isPrintable);
            }
        }
    }

    private static void check(Report report) {
        assertThat(report.orderNo()).matches(Values::isKey);
        assertThat(Json.strings(Json.write(report.fields()))).isEqualTo(report.fields());
        assertThat(Json.canonical(report.data())).startsWith("{");
    }
}
