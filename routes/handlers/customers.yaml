# Gets the results of KYC reviews. Each arrives at least once, always with the same eventId.
# direct:forward sends the result to GATEWAY_FORWARD_TO. You can replace it with any Camel steps.
- route:
    id: customers
    description: Results of KYC reviews
    from:
      uri: handler:customers
      steps:
        - to:
            id: customers-send
            description: Send to the destination
            uri: direct:forward
