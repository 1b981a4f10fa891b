package pingpong.gateway.signals.assessment;

import java.util.List;

/** Finds the conditions of one part of the gateway, for the whole cluster. Its cost must not grow with the history. */
interface ConditionSource {
    List<Condition> find(Survey survey);
}
