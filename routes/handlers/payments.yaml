# Results of every other kind, each at least once and under the same eventId.
# direct:forward sends to GATEWAY_FORWARD_TO. Put any Camel steps in its place.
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
