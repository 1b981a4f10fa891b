# Handlers whose deadline is shorter than the default, by either way to Kafka.
- route:
    id: accounts
    from:
      uri: handler:accounts?deadline=3s
      steps:
        - to: direct:forward
- route:
    id: direct
    from:
      uri: handler:direct?deadline=3s
      steps:
        - to: "kafka:forwarded?brokers={{test.brokers}}&requestTimeoutMs=30000"
