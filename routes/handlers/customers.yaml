# Results of KYC reviews, each at least once and under the same eventId.
# direct:forward sends to GATEWAY_FORWARD_TO. Put any Camel steps in its place.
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
