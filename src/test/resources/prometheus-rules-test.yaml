# Run by .ci/run: promtool test rules src/test/resources/prometheus-rules-test.yaml
rule_files: [../../../docs/prometheus-rules.yaml]
tests:
  - name: each gateway has alerts of its own, and a healthy one has none
    interval: 1m
    input_series:
      - {series: 'gateway_database_up{job="pingpong-ill",app_id="ill",instance="a"}', values: 0+0x60}
      - {series: 'gateway_conditions{job="pingpong-ill",app_id="ill",instance="a",name="REFUSING",severity="CRITICAL"}', values: 1x60}
      - {series: 'gateway_conditions{job="pingpong-ill",app_id="ill",instance="a",name="DEAD",severity="CRITICAL"}', values: 1x60}
      - {series: 'gateway_conditions{job="pingpong-ill",app_id="ill",instance="a",name="HANDLER_FAILING",severity="CRITICAL"}', values: 1x60}
      - {series: 'gateway_conditions{job="pingpong-ill",app_id="ill",instance="a",name="DISK",severity="WARNING"}', values: 1x60}
      - {series: 'gateway_answers_seconds_count{job="pingpong-ill",app_id="ill",instance="a",status="503"}', values: 0+1x60}
      - {series: 'gateway_inbox_oldest_seconds{job="pingpong-ill",app_id="ill",instance="a"}', values: 601x60}
      - {series: 'gateway_held{job="pingpong-ill",app_id="ill",instance="a",reason="MISMATCH"}', values: 1x60}
      - {series: 'gateway_deliveries_oldest_seconds{job="pingpong-ill",app_id="ill",instance="a",handler="erp"}', values: 601x60}
      - {series: 'gateway_deliveries_dead{job="pingpong-ill",app_id="ill",instance="a",handler="erp"}', values: 1x60}
      - {series: 'gateway_orders_overdue{job="pingpong-ill",app_id="ill",instance="a"}', values: 1x60}
      - {series: 'gateway_polling_setup_fault{job="pingpong-ill",app_id="ill",instance="a"}', values: 1x60}
      - {series: 'gateway_routes_reload_failed{job="pingpong-ill",app_id="ill",instance="a"}', values: 1x60}
      - {series: 'gateway_rule_sets{job="pingpong-ill",app_id="ill",instance="a"}', values: 2x60}
      - {series: 'up{job="pingpong-well",instance="b"}', values: 1x60}
      - {series: 'gateway_database_up{job="pingpong-well",app_id="well",instance="b"}', values: 1x60}
      - {series: 'gateway_refusals_total{job="pingpong-well",app_id="well",instance="b",reason="WRONG_KEY_ID"}', values: 0+1x60}
      - {series: 'gateway_conditions{job="pingpong-well",app_id="well",instance="b",name="REFUSING",severity="CRITICAL"}', values: 0+0x60}
      - {series: 'gateway_conditions{job="pingpong-well",app_id="well",instance="b",name="DISK",severity="WARNING"}', values: 0+0x60}
      - {series: 'gateway_answers_seconds_count{job="pingpong-well",app_id="well",instance="b",status="200"}', values: 0+9x60}
      - {series: 'gateway_routes_reload_failed{job="pingpong-well",app_id="well",instance="b"}', values: 0+0x60}
    promql_expr_test:
      - expr: count by (job, app_id, alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongDatabase"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongRefusing"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongOverload"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongInbox"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongHeld"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongBacklog"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongDead"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongOverdue"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongPolling"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongReload"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongNodesDiffer"}', value: 1}
          - {labels: '{job="pingpong-ill",app_id="ill",alertname="PingPongCondition"}', value: 2}
      - expr: count by (name, severity) (ALERTS{alertstate="firing",alertname="PingPongCondition"})
        eval_time: 1h
        exp_samples:
          - {labels: '{name="HANDLER_FAILING",severity="critical"}', value: 1}
          - {labels: '{name="DISK",severity="warning"}', value: 1}

  - name: a gateway or a node that is down is not hidden by one that is up
    interval: 1m
    input_series:
      - {series: 'up{job="pingpong-down",instance="a"}', values: 0+0x60}
      - {series: 'gateway_database_up{job="gone",app_id="gone",instance="b"}', values: 1x5 stale}
      - {series: 'up{job="pingpong-crashed",instance="f"}', values: 1x5 0+0x54}
      - {series: 'gateway_database_up{job="pingpong-crashed",app_id="crashed",instance="f"}', values: 1x5 stale}
      - {series: 'up{job="pingpong-half",instance="c"}', values: 0+0x60}
      - {series: 'up{job="pingpong-half",instance="d"}', values: 1x60}
      - {series: 'gateway_database_up{job="pingpong-half",app_id="half",instance="d"}', values: 1x60}
      - {series: 'up{job="something-else",instance="e"}', values: 0+0x60}
    promql_expr_test:
      - expr: count by (job, app_id, instance, alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - {labels: '{job="pingpong-down",alertname="PingPongGatewayDown"}', value: 1}
          - {labels: '{job="pingpong-crashed",app_id="crashed",alertname="PingPongGatewayDown"}', value: 1}
          - {labels: '{job="gone",app_id="gone",alertname="PingPongGatewayDown"}', value: 1}
          - {labels: '{job="pingpong-half",app_id="half",instance="c",alertname="PingPongNodeDown"}', value: 1}

  - name: no gateway was ever scraped
    interval: 1m
    input_series:
      - {series: 'up{job="something-else",instance="e"}', values: 1x60}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="PingPongGatewayDown"}', value: 1}
