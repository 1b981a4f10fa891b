- route:
    id: accounts
    from:
      uri: handler:accounts
      steps:
        - process: {ref: recorder}
- route:
    id: crm
    from:
      uri: handler:crm
      steps:
        - process: {ref: recorder}
- route:
    id: customers
    from:
      uri: handler:customers
      steps:
        - process: {ref: recorder}
- route:
    id: payments
    from:
      uri: handler:payments
      steps:
        - process: {ref: recorder}
- route:
    id: impatient
    from:
      uri: handler:impatient?concurrency=1&deadline=500ms&maxAttempts=3&probeAfter=0
      steps:
        - process: {ref: recorder}
- route:
    id: ledger
    from:
      uri: handler:ledger?transacted=true&deadline=2s
      steps:
        - to: "sql:INSERT INTO ledger (order_no, event_id) VALUES (:#orderNo, :#eventId)"
        - process: {ref: recorder}
- route:
    id: probed
    from:
      uri: handler:probed?concurrency=1&firstDelay=1h&probeAfter=3
      steps:
        - process: {ref: recorder}
- route:
    id: limited
    from:
      uri: handler:limited?rateLimit=0.001
      steps:
        - process: {ref: recorder}
- route:
    id: http
    from:
      uri: handler:http?maxAttempts=3&permanentStatuses=422
      steps:
        - process: {ref: recorder}
        - to: http://127.0.0.1:1/set-by-the-test
