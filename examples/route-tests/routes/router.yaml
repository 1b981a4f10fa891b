- route:
    id: router
    description: Send exchanges to the ERP
    from:
      uri: direct:router
      steps:
        - filter:
            simple: "${header.orderKind} == 'exchange'"
            steps:
              - to: handler:erp
