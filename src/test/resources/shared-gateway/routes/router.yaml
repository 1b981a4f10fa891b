- route:
    id: router
    from:
      uri: direct:router
      steps:
        - choice:
            when:
              - simple: "${header.eventType} == 'TEST_JOB'"
                steps:
                  - recipientList:
                      simple: "${simpleJsonpath(fields.to)}"
              - simple: "${header.eventType} == 'OPEN_APPLY_VA_RESULT'"
                steps:
                  - to: handler:accounts
                  - process: {ref: recorder}
                  - to: handler:crm
              - simple: "${header.eventType} == 'OPEN_KYC_AUDIT_RESULT'"
                steps:
                  - to: handler:customers
                  - process: {ref: recorder}
            otherwise:
              steps:
                - to: handler:payments
