package pingpong.gateway.cli;

import java.io.PrintWriter;

/** The made-up account application that send uses when it is given no notification. */
record SampleOrder(String orderNo) {
    static final String EVENT_TYPE = "OPEN_APPLY_VA_RESULT";
    private static final String KIND = "va-application";

    String msg() {
        return """
                {"partner_order_id":"%s","client_id":"c1","order_status":"SUCCESS",\
                "va_account_info":{"account_no":"0012345678","currency":"USD"}}""".formatted(orderNo);
    }

    void register(ApiClient api, PrintWriter out) throws InterruptedException {
        api.write("PUT", """
                {"fields": {"client_id": "c1", "account_no": "0012345678"}}""", "/orders/%s/%s", KIND, orderNo);
        out.println("Registered the sample order " + KIND + " " + orderNo);
    }

    /** Else the gateway would ask PingPong about it for a week, and then report it as overdue. */
    void cancel(ApiClient api) throws InterruptedException {
        api.write("POST", """
                {"reason": "The sample notification was not accepted"}""", "/orders/%s/%s/cancel", KIND, orderNo);
    }
}
