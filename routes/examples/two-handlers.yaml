# Sends each result to two systems. Each handler has its own queue. While one system is down, its deliveries wait, and
# the other system is neither delayed nor called again. With two "to" steps in one handler, both would be retried.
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
    description: Post results to the CRM, at a limited rate
    from:
      uri: handler:crm
      parameters:
        rateLimit: 20
        maxDelay: 10m
        # The CRM would never accept this result, so its delivery becomes dead at once, and an operator sees it.
        permanentStatuses: 422
      steps:
        - to:
            id: crm-post
            description: Post it
            uri: "{{crm.url}}"
            parameters:
              httpMethod: POST
