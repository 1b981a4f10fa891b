# Example alert rules. Each name has a section in runbook.md.
# Every node reports the whole cluster's queues, so those take max(); counters are each node's own, and take sum().
groups:
  - name: pingpong-gateway
    rules:
      - alert: PingPongGatewayDown
        expr: absent(gateway_database_up)
        for: 2m
        labels: {severity: critical}
        annotations: {summary: No node can be scraped}
      - alert: PingPongDatabase
        expr: gateway_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} cannot write to the database"}
      - alert: PingPongRefusing
        expr: >-
          sum(increase(gateway_refusals_total{reason!~"NO_SIGNATURE|MALFORMED_SIGNATURE|TOO_LARGE|TOO_SLOW"}[30m])) >= 3
          and sum(increase(gateway_answers_seconds_count{status="200"}[30m])) == 0
        labels: {severity: critical}
        annotations: {summary: Signed requests are refused and none is accepted}
      - alert: PingPongOverload
        expr: sum(rate(gateway_answers_seconds_count{status="503"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: PingPong is being told to try again later}
      - alert: PingPongInbox
        expr: max(gateway_inbox_oldest_seconds) > 600
        labels: {severity: critical}
        annotations: {summary: Notifications wait to be judged}
      - alert: PingPongHeld
        expr: max by (reason) (gateway_held) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} held as {{ $labels.reason }}"}
      - alert: PingPongBacklog
        expr: max by (handler) (gateway_deliveries_oldest_seconds) > 600
        labels: {severity: warning}
        annotations: {summary: "Deliveries wait for {{ $labels.handler }}"}
      - alert: PingPongDead
        expr: max by (handler) (gateway_deliveries_dead) > 0
        labels: {severity: critical}
        annotations: {summary: "{{ $value }} dead deliveries to {{ $labels.handler }}"}
      - alert: PingPongOverdue
        expr: max(gateway_orders_overdue) > 0
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} orders have no result in time"}
      - alert: PingPongPolling
        expr: max(gateway_polling_setup_fault) > 0
        labels: {severity: warning}
        annotations: {summary: PingPong refuses the gateway's queries}
      - alert: PingPongNodesDiffer
        expr: max(gateway_rule_sets) > 1
        for: 30m
        labels: {severity: warning}
        annotations: {summary: The nodes have different routes or catalogues}
