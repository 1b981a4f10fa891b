# Posts only the accounts that were opened, in the receiver's own format. A result that the filter drops counts as
# delivered.
#   Router:    - to: handler:portal
#   PORTAL_URL where to post, without a query
- route:
    id: portal
    description: Tell the portal of opened accounts
    from:
      uri: handler:portal
      steps:
        - filter:
            id: portal-opened
            description: Was an account opened?
            simple: "${header.orderKind} == 'va-application' && ${header.orderStatus} == 'SUCCESS'"
            steps:
              - unmarshal:
                  id: portal-read
                  description: Read the JSON, keeping numbers exact
                  json:
                    enableFeatures: USE_BIG_DECIMAL_FOR_FLOATS
              # Build a map and marshal it. With a text template, a quote in a value would break the JSON.
              - setBody:
                  id: portal-reshape
                  description: Pick and rename
                  simple: >-
                    ${map('id',${body[eventId]},'customer',${body[fields][client_id]},'account',${body[fields][account_no]},'holder',${body[data]?[va_account_info]?[holder_name]})}
              - marshal:
                  id: portal-write
                  description: Write the JSON
                  json: {}
              - to:
                  id: portal-post
                  description: Post it
                  uri: "{{portal.url}}"
                  parameters:
                    httpMethod: POST
