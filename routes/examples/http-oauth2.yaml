# POSTs each result with a token from OAuth2's client credentials grant. Camel keeps the token until it expires, even if
# the destination refuses it. If your provider revokes tokens early, set oauth2CacheTokens to false.
#   Router:    - to: handler:treasury
#   TREASURY_URL        where to post, without a query
#   TREASURY_TOKEN_URL  the provider's token endpoint
#   TREASURY_CLIENT_ID, TREASURY_CLIENT_SECRET, TREASURY_SCOPE  as the provider gave them to you
- route:
    id: treasury
    description: Post results to the treasury system, with an OAuth2 token
    from:
      uri: handler:treasury
      steps:
        - to:
            id: treasury-post
            description: Get a token if there is none, and post it
            uri: "{{treasury.url}}"
            parameters:
              httpMethod: POST
              oauth2TokenEndpoint: "{{treasury.token-url}}"
              oauth2ClientId: "{{treasury.client-id}}"
              # RAW keeps a + or & in the secret as it is.
              oauth2ClientSecret: "RAW({{treasury.client-secret}})"
              oauth2Scope: "{{treasury.scope}}"
              oauth2CacheTokens: true
