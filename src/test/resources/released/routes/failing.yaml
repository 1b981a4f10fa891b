# The routes of the release that writes a database here. An order's number says what goes wrong with it.
- route:
    id: router
    from:
      uri: direct:router
      steps:
        - choice:
            when:
              - simple: "${header.orderNo} == 'paused'"
                steps:
                  - to: handler:crm
              - simple: "${header.orderNo} == 'replayed'"
                steps:
                  - to: handler:ledger
              - simple: "${header.orderNo} != 'unrouted'"
                steps:
                  - to: handler:erp
- route:
    id: erp
    from:
      uri: handler:erp?firstDelay=1h
      steps:
        - choice:
            when:
              - simple: "${header.orderNo} startsWith 'dead'"
                steps:
                  - throwException: {exceptionType: pingpong.gateway.handler.PermanentFailure, message: No such customer}
              - simple: "${header.orderNo} == 'retrying'"
                steps:
                  - throwException: {exceptionType: java.io.IOException, message: Connection refused}
- route:
    id: crm
    from:
      uri: handler:crm
      steps:
        - to: log:crm
- route:
    id: ledger
    from:
      uri: handler:ledger
      steps:
        - to: log:ledger
- route:
    id: alert
    from:
      uri: direct:alert
      steps:
        - to: log:alert
