# Waits that are minutes or hours in production are seconds here. Leases and the database's time limits are as shipped.
gateway:
  # So that a node whose clock is 8 days wrong still takes pushes.
  signature.max-age: 30d
  handlers: {deadline: 3s, first-delay: 200ms, max-delay: 2s}
  # About half of the orders are confirmed by a query.
  reconcile: {first-after: 4s, shortest-interval: 1s, longest-interval: 4s, rate: 150}
  client: {timeout: 3s, token-pause: 1s}
  signals: {every: 3s}
  access:
    users:
      operator: {password: the-operators-password, roles: [operate]}
      approver: {password: the-approvers-password, roles: [operate]}
    tokens:
      orders: {token: the-token-of-the-campaigns-order-service, roles: [register]}
  kinds:
    transfer:
      event-types: [DEMO_TRANSFER_RESULT]
      results: [SUCCESS, FAILED, DEMO_RETURNED]
      approval: required
      fields:
        amount:
          tolerance: {below: 0.5%}
          plus: [fee]
        fee: {type: decimal}
      reversals:
        DEMO_RETURNED: {of: [SUCCESS], vouched-by: signature}
    exchange:
      event-types: [DEMO_EXCHANGE_RESULT]
      fields:
        buy_amount:
          tolerance: {below: 0.01, above: 0.01}
    collection:
      event-types: [DEMO_COLLECTION_RESULT]
      order-no: partner_order_id
      status: status
      interim: [PROCESSING]
      results: [APPROVED, DECLINED, REFUNDED]
      confirm: query
      fields:
        client_id: {type: text}
        currency: {type: text}
        amount: {type: decimal, currency: currency}
      reversals:
        REFUNDED: {of: [APPROVED], id: reversal_id, vouched-by: signature}
      query:
        path: /demo/collection/query
        request: [partner_order_id, client_id]
    # A made-up rule, so that some orders have two results that must both be delivered, whichever arrives first.
    # The campaign adds the kind's event type while it runs.
    refund:
      follows:
        FAILED: [SUCCESS]
