# Posts each alert to a chat's incoming webhook, as {"text": "..."}. DingTalk, WeCom and Feishu have recipes of their own.
#   CHAT_URL                     the webhook's address, which is a secret
#   GATEWAY_SIGNALS_CONSOLE_URL  the console's address, so that each alert links to its page
- route:
    id: alerts-to-chat
    description: Post alerts to a chat
    errorHandler:
      noErrorHandler: {}
    from:
      uri: direct:alert
      steps:
        - unmarshal:
            id: chat-read
            description: Read the alert
            json: {}
        - setBody:
            id: chat-shape
            description: Put it in the chat's format
            simple: "${map('text',${body[message]})}"
        - marshal:
            id: chat-write
            description: Write the JSON
            json: {}
        # The address is secret, so it is set as a header. The console lists only endpoints.
        - setHeader:
            id: chat-address
            description: Address it
            name: CamelHttpUri
            simple: "${properties:chat.url}"
        - to:
            id: chat-post
            description: Post it
            uri: http://127.0.0.1/set-by-header
            parameters:
              httpMethod: POST
              throwExceptionOnFailure: false
        # Camel's own error message would show the address.
        - filter:
            id: chat-refused
            description: Did the chat refuse it?
            simple: "${header.CamelHttpResponseCode} >= 300"
            steps:
              - throwException:
                  id: chat-fail
                  description: Fail, so that the alert is sent again
                  exceptionType: java.io.IOException
                  message: "The chat answered ${header.CamelHttpResponseCode}"
        # DingTalk, WeCom and Feishu refuse this format. They answer 200 with an error code.
        - filter:
            id: chat-error-code
            description: Is the reply an error code?
            simple: >-
              ${bodyAs(String)} regex '(?s).*("errcode" *: *-?[1-9]|"code" *: *[0-9][0-9][0-9][0-9]).*'
            steps:
              - throwException:
                  id: chat-wrong-recipe
                  description: Fail, and name the recipes
                  exceptionType: java.io.IOException
                  message: The chat answered with an error code. For DingTalk, WeCom or Feishu, use that chat's own recipe
