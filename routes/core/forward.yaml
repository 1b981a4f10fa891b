# Loaded only if GATEWAY_FORWARD_TO is set. Until then, a handler that sends here keeps its deliveries pending.
- route:
    id: gateway-forward
    description: Send a result to GATEWAY_FORWARD_TO
    errorHandler:
      noErrorHandler: {}
    from:
      uri: direct:forward
      steps:
        - process:
            id: gateway-write-body
            description: Write the body as UTF-8 text
            ref: gatewayWriteBody
        - process:
            id: gateway-sign-webhook
            description: Sign it, if GATEWAY_FORWARD_SECRET is set
            ref: gatewaySignWebhook
        # It is keyed by its order, and the result is kept for later steps.
        - process:
            id: gateway-send
            description: Send it, and wait until it is accepted
            ref: gatewaySendToDestination
