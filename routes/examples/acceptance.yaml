# Posts to a system that always answers 200, and reports success or failure in the body: {"code": 200, ...}.
# Any other code, or a body without a code, is a failed attempt. Without acceptIf, only a code from 400 to 599 would be.
#   Router:     - to: handler:finance
#   FINANCE_URL where to post, without a query
- route:
    id: finance
    description: Post results to the finance system, and read its answer
    from:
      uri: handler:finance
      parameters:
        acceptIf: code=200
      steps:
        - to:
            id: finance-post
            description: Post it
            uri: "{{finance.url}}"
            parameters:
              httpMethod: POST
