# Gets the results of account applications. Each arrives at least once, always with the same eventId.
# direct:forward sends the result to GATEWAY_FORWARD_TO. You can replace it with any Camel steps.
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
