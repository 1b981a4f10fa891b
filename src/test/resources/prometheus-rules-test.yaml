# Run by .ci/run: promtool test rules src/test/resources/prometheus-rules-test.yaml
rule_files: [../../../docs/prometheus-rules.yaml]
tests:
  - name: each gateway has alerts of its own, and a healthy one has none
    interval: 1m
    input_series:
      - {series: 'gateway_database_up{job="pingpong-ill",instance="a"}', values: 0+0x60}
      - {series: 'gateway_refusals_total{job="pingpong-ill",instance="a",reason="WRONG_KEY_ID"}', values: 0+1x60}
      - {series: 'gateway_answers_seconds_count{job="pingpong-ill",instance="a",status="503"}', values: 0+1x60}
      - {series: 'gateway_inbox_oldest_seconds{job="pingpong-ill",instance="a"}', values: 601x60}
      - {series: 'gateway_held{job="pingpong-ill",instance="a",reason="MISMATCH"}', values: 1x60}
      - {series: 'gateway_deliveries_oldest_seconds{job="pingpong-ill",instance="a",handler="erp"}', values: 601x60}
      - {series: 'gateway_deliveries_dead{job="pingpong-ill",instance="a",handler="erp"}', values: 1x60}
      - {series: 'gateway_orders_overdue{job="pingpong-ill",instance="a"}', values: 1x60}
      - {series: 'gateway_polling_setup_fault{job="pingpong-ill",instance="a"}', values: 1x60}
      - {series: 'gateway_routes_reload_failed{job="pingpong-ill",instance="a"}', values: 1x60}
      - {series: 'gateway_rule_sets{job="pingpong-ill",instance="a"}', values: 2x60}
      - {series: 'up{job="pingpong-well",instance="b"}', values: 1x60}
      - {series: 'gateway_database_up{job="pingpong-well",instance="b"}', values: 1x60}
      - {series: 'gateway_refusals_total{job="pingpong-well",instance="b",reason="WRONG_KEY_ID"}', values: 0+1x60}
      - {series: 'gateway_answers_seconds_count{job="pingpong-well",instance="b",status="200"}', values: 0+9x60}
      - {series: 'gateway_routes_reload_failed{job="pingpong-well",instance="b"}', values: 0+0x60}
    promql_expr_test:
      - expr: count by (job, alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - {labels: '{job="pingpong-ill",alertname="PingPongDatabase"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongRefusing"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongOverload"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongInbox"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongHeld"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongBacklog"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongDead"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongOverdue"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongPolling"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongReload"}', value: 1}
          - {labels: '{job="pingpong-ill",alertname="PingPongNodesDiffer"}', value: 1}

  - name: a gateway or a node that is down is not hidden by one that is up
    interval: 1m
    input_series:
      - {series: 'up{job="pingpong-down",instance="a"}', values: 0+0x60}
      - {series: 'gateway_database_up{job="gone",instance="b"}', values: 1x5 stale}
      - {series: 'up{job="pingpong-half",instance="c"}', values: 0+0x60}
      - {series: 'up{job="pingpong-half",instance="d"}', values: 1x60}
      - {series: 'gateway_database_up{job="pingpong-half",instance="d"}', values: 1x60}
      - {series: 'up{job="something-else",instance="e"}', values: 0+0x60}
    promql_expr_test:
      - expr: count by (job, instance, alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - {labels: '{job="pingpong-down",alertname="PingPongGatewayDown"}', value: 1}
          - {labels: '{job="gone",alertname="PingPongGatewayDown"}', value: 1}
          - {labels: '{job="pingpong-half",instance="c",alertname="PingPongNodeDown"}', value: 1}

  - name: no gateway was ever scraped
    interval: 1m
    input_series:
      - {series: 'up{job="something-else",instance="e"}', values: 1x60}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="PingPongGatewayDown"}', value: 1}
