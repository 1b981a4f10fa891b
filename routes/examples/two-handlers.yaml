# Gives each result to two systems. Each handler has its own queue: while one system is down its deliveries wait, and
# the other is neither delayed nor called again. Two "to" steps in one handler would be retried together.
#   Router:    - to: handler:billing
#              - to: handler:crm
#   BILLING_URL, CRM_URL  where to post, without a query
- route:
    id: billing
    description: Post results to billing
    from:
      uri: handler:billing?concurrency=8
      steps:
        - to:
            id: billing-post
            description: Post it
            uri: "{{billing.url}}"
            parameters:
              httpMethod: POST
- route:
    id: crm
    description: Post results to the CRM, gently
    from:
      uri: handler:crm
      parameters:
        rateLimit: 20
        maxDelay: 10m
        # The CRM will never take this one: dead at once, for an operator to see.
        permanentStatuses: 422
      steps:
        - to:
            id: crm-post
            description: Post it
            uri: "{{crm.url}}"
            parameters:
              httpMethod: POST
