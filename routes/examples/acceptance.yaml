# Posts to a system that answers 200 whatever happened, and says how it went in its body: {"code": 200, ...}.
# Any other code, or a body without one, is a failed attempt.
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
