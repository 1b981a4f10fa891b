# Posts each alert to a WeCom (企业微信) group's robot. It takes no signature.
#   WECOM_URL  the robot's webhook, with its key, which is a secret
#   GATEWAY_SIGNALS_CONSOLE_URL  the console's address, so that each alert links to its page
# Use only one of the alerts-to-* recipes. This one is tested against a mock of the robot, not against WeCom.
- route:
    id: alerts-to-wecom
    description: Post alerts to WeCom
    errorHandler:
      noErrorHandler: {}
    from:
      uri: direct:alert
      steps:
        - unmarshal:
            id: wecom-read
            description: Read the alert
            json: {}
        - setBody:
            id: wecom-word
            description: Take its message
            simple: "${map('content',${body[message]})}"
        - setBody:
            id: wecom-shape
            description: Make a text message
            simple: "${map('msgtype','text','text',${body})}"
        - marshal:
            id: wecom-write
            description: Write the JSON
            json: {}
        # The address is secret, so it is set as a header. The console lists only endpoints.
        - setHeader:
            id: wecom-address
            description: Address it
            name: CamelHttpUri
            simple: "${properties:wecom.url}"
        - to:
            id: wecom-post
            description: Post it
            uri: http://127.0.0.1/set-by-header
            parameters:
              httpMethod: POST
              throwExceptionOnFailure: false
        # Camel's own error message would show the address. After a failure, the alert is sent again.
        - filter:
            id: wecom-failed
            description: Did the call fail?
            simple: "${header.CamelHttpResponseCode} >= 300"
            steps:
              - throwException:
                  id: wecom-report-status
                  description: Fail with its status
                  exceptionType: java.io.IOException
                  message: "WeCom answered ${header.CamelHttpResponseCode}"
        - unmarshal:
            id: wecom-read-reply
            description: Read the reply
            json: {}
        # The robot answers 200 even when it refuses a message.
        - filter:
            id: wecom-refused
            description: Was it refused?
            simple: "${body[errcode]} != 0"
            steps:
              - throwException:
                  id: wecom-report-code
                  description: Fail with its code
                  exceptionType: java.io.IOException
                  message: "WeCom refused the alert with the code ${body[errcode]}: ${body[errmsg]}"
