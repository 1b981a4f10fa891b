# Posts each alert to a chat's incoming webhook, as {"text": "..."}.
#   CHAT_URL   the webhook's address, which is a secret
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
            id: chat-word
            description: Word it
            simple: "PingPong gateway, ${body[alert]} ${body[state]}: ${body[text]}"
        - setBody:
            id: chat-shape
            description: Put it in the chat's shape
            simple: "${map('text',${body})}"
        - marshal:
            id: chat-write
            description: Write the JSON
            json: {}
        # As a header the address, with any query, stays out of the console's list of endpoints.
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
        # Camel's own failure would quote the address.
        - filter:
            id: chat-refused
            description: Did the chat refuse it?
            simple: "${header.CamelHttpResponseCode} >= 300"
            steps:
              - throwException:
                  id: chat-fail
                  description: Fail, so that the alert is offered again
                  exceptionType: java.io.IOException
                  message: "The chat answered ${header.CamelHttpResponseCode}"
