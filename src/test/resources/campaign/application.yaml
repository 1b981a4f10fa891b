# Waits that are minutes or hours in production are seconds here. Leases and the database's time limits are as shipped.
gateway:
  # So that a node whose clock is 8 days wrong still takes pushes.
  signature.max-age: 30d
  handlers: {deadline: 3s, first-delay: 200ms, max-delay: 2s}
  # Every account and most failures are confirmed by a query, which is about four orders in ten.
  reconcile: {first-after: 4s, shortest-interval: 1s, longest-interval: 4s, rate: 150}
  client: {timeout: 3s, token-pause: 1s}
  signals: {every: 3s}
  kinds:
    transfer.event-types: DEMO_TRANSFER_RESULT
    exchange.event-types: DEMO_EXCHANGE_RESULT
    # A made-up rule, so that some orders have two results that must both be delivered, whichever arrives first.
    refund:
      event-types: [DEMO_REFUND_RESULT]
      follows:
        FAILED: [SUCCESS]
