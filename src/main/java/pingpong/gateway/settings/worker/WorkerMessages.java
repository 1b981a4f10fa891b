package pingpong.gateway.settings.worker;

import pingpong.gateway.problem.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum WorkerMessages implements MessageCode {
    GATEWAY_STOPPING
}
