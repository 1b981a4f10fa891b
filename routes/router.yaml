# Chooses the handlers for each new result. Do all other work in handlers/, because this route runs while the order is
# locked. If it fails or chooses no handler, the result is held, and is checked again when the routes change.
- route:
    id: router
    description: Choose the handlers by event type
    from:
      uri: direct:router
      steps:
        - choice:
            id: by-event-type
            description: Which event type?
            when:
              - simple: "${header.eventType} == 'OPEN_APPLY_VA_RESULT'"
                id: account-result
                description: Account application
                steps:
                  - to: handler:accounts
              - simple: "${header.eventType} == 'OPEN_KYC_AUDIT_RESULT'"
                id: kyc-result
                description: KYC review
                steps:
                  - to: handler:customers
            otherwise:
              id: other-result
              description: Any other known kind
              steps:
                - to: handler:payments
