# POSTs each result, signed as Standard Webhooks. Any answer but 2xx is a failed attempt, a redirect too.
#   Router:    - to: handler:erp
#   ERP_URL    where to post, without a query, such as https://erp.example/results
#   ERP_SECRET whsec_ and Base64, shared with the receiver
- beans:
    - name: erpSigner
      type: pingpong.gateway.forward.SignWebhook
      constructors:
        0: "{{erp.secret}}"
- route:
    id: erp
    description: Post results to the ERP, signed
    from:
      uri: handler:erp
      steps:
        - process:
            id: erp-sign
            description: Sign the body as it now is
            ref: erpSigner
        - to:
            id: erp-post
            description: Post it
            uri: "{{erp.url}}"
            parameters:
              httpMethod: POST
