# Posts each alert to a Feishu (飞书) or Lark group's custom robot.
#   FEISHU_URL     the robot's webhook, which is a secret
#   FEISHU_SECRET  its secret, if the robot requires a signature (签名校验)
#   GATEWAY_SIGNALS_CONSOLE_URL  the console's address, so that each alert links to its page
# Use only one of the alerts-to-* recipes. This one is tested against a mock of the robot, not against Feishu.
- beans:
    - name: feishuSigner
      type: pingpong.gateway.signals.SignForFeishu
      constructors:
        0: "{{feishu.secret:}}"
- route:
    id: alerts-to-feishu
    description: Post alerts to Feishu
    errorHandler:
      noErrorHandler: {}
    from:
      uri: direct:alert
      steps:
        - unmarshal:
            id: feishu-read
            description: Read the alert
            json: {}
        - setBody:
            id: feishu-word
            description: Take its message
            simple: "${map('text',${body[message]})}"
        - setBody:
            id: feishu-shape
            description: Make a text message
            simple: "${map('msg_type','text','content',${body})}"
        - process:
            id: feishu-sign
            description: Sign it
            ref: feishuSigner
        - marshal:
            id: feishu-write
            description: Write the JSON
            json: {}
        # The address is secret, so it is set as a header. The console lists only endpoints.
        - setHeader:
            id: feishu-address
            description: Address it
            name: CamelHttpUri
            simple: "${properties:feishu.url}"
        - to:
            id: feishu-post
            description: Post it
            uri: http://127.0.0.1/set-by-header
            parameters:
              httpMethod: POST
              throwExceptionOnFailure: false
        # Camel's own error message would show the address. After a failure, the alert is sent again.
        - filter:
            id: feishu-failed
            description: Did the call fail?
            simple: "${header.CamelHttpResponseCode} >= 300"
            steps:
              - throwException:
                  id: feishu-report-status
                  description: Fail with its status
                  exceptionType: java.io.IOException
                  message: "Feishu answered ${header.CamelHttpResponseCode}"
        - unmarshal:
            id: feishu-read-reply
            description: Read the reply
            json: {}
        # The robot answers 200 even when it refuses a message.
        - filter:
            id: feishu-refused
            description: Was it refused?
            simple: "${body[code]} != 0"
            steps:
              - throwException:
                  id: feishu-report-code
                  description: Fail with its code
                  exceptionType: java.io.IOException
                  message: "Feishu refused the alert with the code ${body[code]}: ${body[msg]}"
