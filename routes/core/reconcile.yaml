# Every node runs both routes. A node claims an order in the database, and the rate limit is kept there too, so Quartz
# needs no clustered store. An answer goes to the inbox, and is checked in the same way as a push.
- route:
    id: gateway-reconcile
    description: Ask PingPong about results that have not come
    errorHandler:
      deadLetterChannel:
        deadLetterUri: bean:gatewayLogFailedRound
    from:
      uri: gateway-quartz:gateway/reconcile
      description: Every second
      parameters:
        trigger.repeatInterval: "{{bean:gatewayTakeDueOrder.tickMillis}}"
      steps:
        - filter:
            id: gateway-has-room
            description: Unless enough queries are under way
            method: {ref: gatewayTakeDueOrder, method: hasRoom}
            steps:
              # The loop ends within seconds. breakOnShutdown would stay in effect after a restart of the route.
              - loop:
                  id: gateway-await-turn
                  description: While an order is due, within the rate limit
                  doWhile: true
                  method: {ref: gatewayTakeDueOrder, method: awaitTurn}
                  steps:
                    - bean:
                        id: gateway-take-due-order
                        description: Claim the order that has been due longest
                        ref: gatewayTakeDueOrder
                        method: take
                    - filter:
                        id: gateway-is-claimed
                        description: Unless another node was first
                        simple: "${body} != null"
                        steps:
                          - bean:
                              id: gateway-ask
                              description: Send the signed query
                              ref: gatewayAskPingPong
                              method: query
                          - bean:
                              id: gateway-record-finding
                              description: Put the answer in the inbox, and set the next query
                              ref: gatewayRecordFinding
                              method: save

- route:
    id: gateway-overdue
    description: Mark overdue orders, and schedule missing queries
    errorHandler:
      deadLetterChannel:
        deadLetterUri: bean:gatewayLogFailedRound
    from:
      uri: gateway-quartz:gateway/overdue
      description: Every minute
      parameters:
        trigger.repeatInterval: "{{bean:gatewaySweep.intervalMillis}}"
        stateful: true
      steps:
        - bean:
            id: gateway-clear-passed
            description: Unmark orders that no longer wait
            ref: gatewaySweep
            method: clearWhatHasPassed
        - bean:
            id: gateway-mark-overdue
            description: Mark orders that have waited a week
            ref: gatewaySweep
            method: markOverdue
        - bean:
            id: gateway-schedule-forgotten
            description: Schedule orders whose kind has become active
            ref: gatewaySweep
            method: scheduleForgotten
