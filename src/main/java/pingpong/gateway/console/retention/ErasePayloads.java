package pingpong.gateway.console.retention;

import java.util.Collection;
import java.util.List;
import pingpong.gateway.catalog.PayloadTexts;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.receive.inbox.Payload;
import pingpong.gateway.receive.inbox.Payloads;

/** A payload has values that are no field, such as the holder's name, and a reason may quote those too. */
record ErasePayloads(Payloads payloads) {
    /** Shows {@code personal} their values first. Returns how many payloads went. */
    int remove(Collection<Long> ids, PersonalValues personal) {
        for (long id : ids) {
            for (Payload arrival : payloads.find(List.of(id))) {
                personal.rememberUnlessKept(PayloadTexts.in(arrival.body(), arrival.source()));
            }
        }
        return payloads.remove(ids);
    }
}
