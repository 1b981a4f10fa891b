# Results of account applications, each at least once and under the same eventId.
# direct:forward sends to GATEWAY_FORWARD_TO. Put any Camel steps in its place.
- route:
    id: accounts
    description: Results of account applications
    from:
      uri: handler:accounts
      steps:
        - to:
            id: accounts-send
            description: Send to the destination
            uri: direct:forward
