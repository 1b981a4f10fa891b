- route:
    id: router
    from:
      uri: direct:router
      steps:
        - to: handler:webhook
        - to: handler:books
