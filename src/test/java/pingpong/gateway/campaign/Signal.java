package pingpong.gateway.campaign;

import java.io.IOException;

/** The signals that Java cannot send. */
enum Signal {
    STOP,
    CONT,
    QUIT;

    void send(long pid) throws IOException, InterruptedException {
        if (new ProcessBuilder("sh", "-c", "kill -" + this + " " + pid).start().waitFor() != 0) {
            throw new IOException("Process " + pid + " did not take SIG" + this);
        }
    }
}
