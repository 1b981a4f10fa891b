# Runs in one transaction with the order locked. If the router fails or chooses no handler, all of it is undone, the
# key too, and the notification is held. Stopping this route pauses judging; notifications are still acknowledged.
- route:
    id: gateway-dispatch
    description: Judge, filter repeats and route
    errorHandler:
      noErrorHandler: {}
    from:
      uri: gateway-inbox:notifications
      description: A stored notification, read by the catalogue
      steps:
        - process:
            id: gateway-judge
            description: Check it against its order
            ref: gatewayJudge
        - filter:
            id: gateway-is-new-result
            description: Is it a new result?
            exchangeProperty:
              expression: newResult
            steps:
              - idempotentConsumer:
                  id: gateway-once
                  description: Take the key, kind + order number + status
                  header:
                    expression: eventId
                  idempotentRepository: gatewayResultKeys
                  removeOnFailure: false
                  steps:
                    - to:
                        id: gateway-route
                        description: Choose its handlers
                        uri: direct:router?block=false
