# This route is loaded only if GATEWAY_FORWARD_TO is set. Without it, a handler that sends here keeps its deliveries
# pending.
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
        # The secret is GATEWAY_FORWARD_SECRET.
        - process:
            id: gateway-sign-webhook
            description: Sign it, if there is a secret
            ref: gatewaySignWebhook
        # A broker gets the order as the key or group. The steps after this one still get the result, not the reply.
        - process:
            id: gateway-send
            description: Send it, and wait until it is accepted
            ref: gatewaySendToDestination
