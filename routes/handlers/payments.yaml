# Gets the results of every other kind. Each arrives at least once, always with the same eventId.
# direct:forward sends the result to GATEWAY_FORWARD_TO. You can replace it with any Camel steps.
- route:
    id: payments
    description: Results of every other kind
    from:
      uri: handler:payments
      steps:
        - to:
            id: payments-send
            description: Send to the destination
            uri: direct:forward
