- route:
    id: router
    from:
      uri: direct:router
      steps:
        - to: handler:books
- route:
    id: books
    from:
      uri: handler:books
      steps:
        - process: {ref: recorder}
