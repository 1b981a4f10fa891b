# Sends each result to the handlers that its test has named in msg.
- route:
    id: router
    from:
      uri: direct:router
      steps:
        - recipientList:
            simple: "${simpleJsonpath(data.to)}"
- route:
    id: busy
    from:
      uri: handler:busy?concurrency=32
      steps:
        - to: direct:forward
- route:
    id: unmarshalled
    from:
      uri: handler:unmarshalled
      steps:
        - unmarshal:
            json: {}
        - to: direct:forward
