# Posts each alert to a DingTalk (钉钉) group's custom robot.
#   DINGTALK_URL     the robot's webhook, with its access_token, which is a secret
#   DINGTALK_SECRET  the secret that begins with SEC, if the robot requires a signature (加签)
#   GATEWAY_SIGNALS_CONSOLE_URL  the console's address, so that each alert links to its page
# Use only one of the alerts-to-* recipes. This one is tested against a mock of the robot, not against DingTalk.
- beans:
    - name: dingtalkSigner
      type: pingpong.gateway.signals.SignForDingTalk
      constructors:
        0: "{{dingtalk.secret:}}"
- route:
    id: alerts-to-dingtalk
    description: Post alerts to DingTalk
    errorHandler:
      noErrorHandler: {}
    from:
      uri: direct:alert
      steps:
        - unmarshal:
            id: dingtalk-read
            description: Read the alert
            json: {}
        - setBody:
            id: dingtalk-word
            description: Take its message
            simple: "${map('content',${body[message]})}"
        - setBody:
            id: dingtalk-shape
            description: Make a text message
            simple: "${map('msgtype','text','text',${body})}"
        - marshal:
            id: dingtalk-write
            description: Write the JSON
            json: {}
        # The address is secret, so it is set as a header. The console lists only endpoints.
        - setHeader:
            id: dingtalk-address
            description: Address it
            name: CamelHttpUri
            simple: "${properties:dingtalk.url}"
        - process:
            id: dingtalk-sign
            description: Sign it
            ref: dingtalkSigner
        - to:
            id: dingtalk-post
            description: Post it
            uri: http://127.0.0.1/set-by-header
            parameters:
              httpMethod: POST
              throwExceptionOnFailure: false
        # Camel's own error message would show the address. After a failure, the alert is sent again.
        - filter:
            id: dingtalk-failed
            description: Did the call fail?
            simple: "${header.CamelHttpResponseCode} >= 300"
            steps:
              - throwException:
                  id: dingtalk-report-status
                  description: Fail with its status
                  exceptionType: java.io.IOException
                  message: "DingTalk answered ${header.CamelHttpResponseCode}"
        - unmarshal:
            id: dingtalk-read-reply
            description: Read the reply
            json: {}
        # The robot answers 200 even when it refuses a message.
        - filter:
            id: dingtalk-refused
            description: Was it refused?
            simple: "${body[errcode]} != 0"
            steps:
              - throwException:
                  id: dingtalk-report-code
                  description: Fail with its code
                  exceptionType: java.io.IOException
                  message: "DingTalk refused the alert with the code ${body[errcode]}: ${body[errmsg]}"
