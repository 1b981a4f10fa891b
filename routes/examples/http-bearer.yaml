# POSTs each result with a fixed bearer token.
#   Router:    - to: handler:warehouse
#   WAREHOUSE_URL    where to post, without a query
#   WAREHOUSE_TOKEN  the token, which is a secret
- route:
    id: warehouse
    description: Post results to the warehouse, with a bearer token
    from:
      uri: handler:warehouse
      steps:
        # Any step that you add after the post would send this header too. Put a removeHeader before it.
        - setHeader:
            id: warehouse-token
            description: Add the token
            name: Authorization
            constant: "Bearer {{warehouse.token}}"
        - to:
            id: warehouse-post
            description: Post it
            uri: "{{warehouse.url}}"
            parameters:
              httpMethod: POST
