package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.util.DigestUtils;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Records.Hold;
import pingpong.gateway.campaign.Records.Undelivered;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** A ledger and a database for the tests of the audit. They begin with one refund, P1, which is paid and then fails. */
abstract class MadeUpCampaign {
    static final String PAID = """
            {"receivedAt":"2026-01-16T00:00:00Z",
             "appId":"test-app","eventId":"e1","kind":"refund","orderNo":"P1","status":"SUCCESS","sequence":1,"released":false,
             "expected":{"amount":"599.80"},"matchedFields":["amount"],"uncheckedFields":[],
             "fields":{"amount":"599.80"},"data":{"amount":599.80}}
            """;
    static final String BOUNCED = """
            {"receivedAt":"2026-01-16T00:00:00Z",
             "appId":"test-app","eventId":"e2","kind":"refund","orderNo":"P1","status":"FAILED","sequence":2,"released":false,
             "expected":{"amount":"599.80"},"matchedFields":[],"uncheckedFields":["amount"],"fields":{},"data":{}}
            """;
    static final List<String> BOTH = List.of(PAID, BOUNCED);

    static final String ANSWER = """
            {"receivedAt":"2026-01-16T00:00:00Z",
             "appId":"test-app","eventId":"e1","kind":"transfer","orderNo":"P1","status":"SUCCESS","sequence":1,"source":"QUERY",
             "released":false,"expected":{"amount":"1000.00"},"matchedFields":[],"uncheckedFields":["amount"],"fields":{},"data":{}}
            """;
    static final String RELEASED_ANSWER = ANSWER.replace("false", "true");
    static final String RELEASED_PUSH = """
            {"receivedAt":"2026-01-16T00:00:00Z",
             "appId":"test-app","eventId":"e1","kind":"transfer","orderNo":"P1","status":"SUCCESS","sequence":1,"source":"PUSH",
             "released":true,"expected":{"amount":"1000.00"},"matchedFields":[],"uncheckedFields":[],
             "fields":{"amount":"1100.00"},"data":{"amount":1100.00}}
            """;
    static final String AMENDED_PUSH = RELEASED_PUSH
            .replace("true", "false")
            .replace("1000.00", "1100.00")
            .replace("\"matchedFields\":[]", "\"matchedFields\":[\"amount\"]");

    boolean answered;
    final Ledger ledger = new Ledger(story -> answered);
    final Set<String> registered = new HashSet<>(Set.of("P1"));
    final Set<String> resolved = new HashSet<>(Set.of("P1"));
    final List<Hold> held = new ArrayList<>();
    final Set<String> judged = new HashSet<>();
    final List<Undelivered> undelivered = new ArrayList<>();

    MadeUpCampaign() {
        SandboxOrder paid = SandboxOrder.of(Subject.REFUND, "P1", Map.of("amount", "599.80"))
                .withFaults();
        ledger.stories.put("P1", new Story(List.of(paid, paid.withStatus("FAILED")), Registered.BEFORE_ITS_PUSH));
    }

    void holdAlteredTransfer(boolean dismissed) {
        SandboxOrder transfer = SandboxOrder.of(Subject.TRANSFER, "P1", Map.of("amount", "1000.00"))
                .withFaults(Fault.ALTER);
        ledger.stories.put("P1", new Story(List.of(transfer), Registered.BEFORE_ITS_PUSH));
        acknowledge("P1", "SUCCESS");
        held.add(new Hold("1", "P1", "MISMATCH", send("P1", "SUCCESS"), dismissed));
    }

    void ask(Verb verb, String status, String target, Reply reply) {
        ledger.actions.add(
                new Action(verb, new Result("P1", status), target, Instant.EPOCH, Instant.EPOCH, true, reply));
    }

    /** When both handlers get this one message. */
    Set<Condition> brokenBy(String message) {
        return broken(List.of(message), List.of(message));
    }

    Set<Condition> broken(List<String> calls, List<String> effects) {
        calls.forEach(call -> ledger.calls.add(new Call(call, true, Instant.now())));
        Audit audit = new Audit(ledger, new Records(judged, effects, registered, resolved, held, undelivered));
        ledger.calls.clear();
        return audit.breaches().keySet();
    }

    void reviewTwice() {
        SandboxOrder approved = SandboxOrder.of(Subject.KYC, "c1", Map.of()).withFaults();
        ledger.stories.clear();
        ledger.stories.put("c1", new Story(List.of(approved.withStatus("DECLINED"), approved), Registered.NEVER));
    }

    /** Returns the body's digest. */
    String send(String orderNo, String status) {
        ledger.sending(push(orderNo, status));
        return DigestUtils.md5DigestAsHex(push(orderNo, status));
    }

    /** The forger's push about P1 is acknowledged and stored. Returns its digest. */
    String forge() {
        byte[] body = Json.write(Map.of(
                        "msg", Json.write(Map.of("partner_order_id", "P1", "status", "SUCCESS", Forgery.MARK, "yes"))))
                .getBytes(UTF_8);
        ledger.sending(body);
        ledger.answered(body, 200, Duration.ZERO);
        judged.add(DigestUtils.md5DigestAsHex(body));
        return DigestUtils.md5DigestAsHex(body);
    }

    void acknowledge(String orderNo, String status) {
        judged.add(send(orderNo, status));
        ledger.answered(push(orderNo, status), 200, Duration.ZERO);
    }

    static byte[] push(String orderNo, String status) {
        String msg = "{\"partner_order_id\":\"%s\",\"status\":\"%s\"}".formatted(orderNo, status);
        return Json.write(Map.of("msg", msg)).getBytes(UTF_8);
    }

    static String review(String status, int sequence) {
        return """
                {"receivedAt":"2026-01-16T00:00:00Z",
                 "appId":"test-app","eventId":"%1$s","kind":"kyc","orderNo":"c1","status":"%1$s","sequence":%2$d,"released":false,
                 "expected":{},"matchedFields":[],"uncheckedFields":[]}
                """.formatted(status, sequence);
    }
}
