- route:
    id: erp
    description: Book successful exchanges in the ERP
    from:
      uri: handler:erp
      steps:
        - filter:
            simple: "${header.orderStatus} == 'SUCCESS'"
            steps:
              - unmarshal:
                  json: {}
              - setBody:
                  simple: "${map('order',${body[orderNo]},'sold',${body[data][sell_amount]})}"
              - marshal:
                  json: {}
              - to: "{{erp.url}}"
