# Sends each result to the handlers that its test has named in msg. They reach one receiver in each way that a route can.
- route:
    id: router
    from:
      uri: direct:router
      steps:
        - recipientList:
            simple: "${simpleJsonpath(data.to)}"
- route:
    id: forwarded
    from:
      uri: handler:forwarded
      steps:
        - to: direct:forward
- route:
    id: plain
    from:
      uri: handler:plain
      steps:
        - to: "http://{{erp.host}}:{{erp.port}}"
- route:
    id: dynamic
    from:
      uri: handler:dynamic
      steps:
        - toD: "http://{{erp.host}}:{{erp.port}}/orders/${header.orderNo}"
- route:
    id: strict-forwarded
    from:
      uri: handler:strict-forwarded?acceptIf=code=0,200
      steps:
        - to: direct:forward
- route:
    id: strict-plain
    from:
      uri: handler:strict-plain?acceptIf=code=0,200
      steps:
        - to: "http://{{erp.host}}:{{erp.port}}"
- route:
    id: strict-dynamic
    from:
      uri: handler:strict-dynamic?acceptIf=code=0,200
      steps:
        - toD: "http://{{erp.host}}:{{erp.port}}/orders/${header.orderNo}"
- route:
    id: lenient
    from:
      uri: handler:lenient?acceptIf=any
      steps:
        - to: direct:forward
# An address that no check can see.
- route:
    id: computed
    from:
      uri: handler:computed
      steps:
        - recipientList:
            simple: "http://{{erp.host}}:{{erp.port}}/computed?order=${header.orderNo}"
- route:
    id: redirected
    from:
      uri: handler:redirected
      steps:
        - to: "http://{{erp.host}}:{{erp.port}}?followRedirects=true"
- route:
    id: looking-up
    from:
      uri: handler:looking-up
      steps:
        - enrich:
            simple: "http://{{erp.host}}:{{erp.port}}/looking-up?order=${header.orderNo}"
- route:
    id: twice
    from:
      uri: handler:twice
      steps:
        - to: direct:forward
        - to: "http://{{erp.host}}:{{erp.port}}/second"
- route:
    id: enriched
    from:
      uri: handler:enriched
      steps:
        - to: "http://{{erp.host}}:{{erp.port}}/customer?httpMethod=GET&order=any"
        - process: {ref: recorder}
# Stands for a route of an embedding application: no handler calls it.
- route:
    id: unrelated
    from:
      uri: direct:unrelated
      steps:
        - to: "http://{{erp.host}}:{{erp.port}}"
# Addresses with secrets in them.
- route:
    id: hidden-plain
    from:
      uri: handler:hidden-plain
      steps:
        - to: "{{erp.secret-url}}&httpMethod=POST"
- route:
    id: hidden-dynamic
    from:
      uri: handler:hidden-dynamic
      steps:
        - toD: "{{erp.secret-url}}&order=${header.orderNo}&httpMethod=POST"
# With an error handler of its own, Camel logs the failure itself.
- route:
    id: hidden-logged
    errorHandler:
      defaultErrorHandler: {}
    from:
      uri: handler:hidden-logged
      steps:
        - to: "{{erp.secret-url}}&httpMethod=POST"
- route:
    id: hidden-broker
    from:
      uri: handler:hidden-broker
      steps:
        - toD: "kafka:${header.orderNo}?brokers=127.0.0.1:1&saslJaasConfg=option-secret"
- beans:
    - name: misspelt
      type: org.springframework.jdbc.datasource.DriverManagerDataSource
      properties:
        url: "jdbc:sqlservr://127.0.0.1:1;user=erp;pass=jdbc-secret"
- route:
    id: hidden-sql
    from:
      uri: handler:hidden-sql
      steps:
        - to: "sql:SELECT 1?dataSource=#misspelt"
- route:
    id: oauth2
    from:
      uri: handler:oauth2
      steps:
        - to:
            uri: "http://{{erp.host}}:{{erp.port}}/oauth2"
            parameters:
              oauth2TokenEndpoint: "http://{{erp.host}}:{{erp.port}}/token"
              oauth2ClientId: gateway
              oauth2ClientSecret: client-secret
