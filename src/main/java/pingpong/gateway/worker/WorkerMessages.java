package pingpong.gateway.worker;

import pingpong.gateway.text.MessageCode;

/** The codes of this part's sentences in {@code messages.properties}. */
public enum WorkerMessages implements MessageCode {
    GATEWAY_STOPPING
}
