package pingpong.gateway.campaign;

import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.ApiCall.Account;
import tools.jackson.databind.JsonNode;

/** The second person. The ledger counts a release or an amendment as asked only once its approval is sent. */
record DecideRequests(OperatorsDesk desk, Ledger ledger) {
    void round() {
        for (JsonNode request : desk.list("approvals?state=WAITING&limit=1000")) {
            Story story = ledger.stories.get(request.path("orderNo").asString());
            Result result = Result.of(story.first());
            ApiCall approve = ApiCall.post("approvals/" + request.path("id").asString() + "/approve");
            Account withoutRight = story.orderNo().hashCode() % 2 == 0 ? Account.OPERATOR : Account.ADMIN;
            desk.ask(Verb.APPROVE_WITHOUT_RIGHT, result, withoutRight.name(), approve.by(withoutRight));
            desk.ask(verb(story), result, "", approve.by(Account.APPROVER));
        }
    }

    /** What the operator requests for a disputed transfer. */
    static Verb verb(Story story) {
        return switch (story.remedy()) {
            case RELEASE_THE_ANSWER, DISMISS_THEN_RELEASE -> Verb.RELEASE_ANSWER;
            case RELEASE_THE_PUSH -> Verb.RELEASE_PUSH;
            case AMEND_THE_ORDER -> Verb.AMEND;
            case DISMISS_THE_PUSH -> throw new IllegalArgumentException("Nothing is requested for " + story);
        };
    }
}
