# The answer depends only on the signature and on one durable write.
# If a step fails, or this route is stopped, the answer is 503 and PingPong sends the notification again.
- route:
    id: gateway-receive
    description: Verify, store and answer
    errorHandler:
      noErrorHandler: {}
    from:
      uri: gateway-platform-http:{{gateway.receive.path:/notify/receive}}
      description: A POST from PingPong
      steps:
        - process:
            id: gateway-verify
            description: Verify the signature
            ref: gatewayVerifySignature
        - choice:
            id: gateway-is-genuine
            description: Is it genuine?
            when:
              - id: gateway-genuine
                description: Genuine
                exchangeProperty:
                  expression: genuine
                steps:
                  - process:
                      id: gateway-store
                      description: Commit its bytes to the inbox
                      ref: gatewayStoreInInbox
                  - setHeader:
                      id: gateway-status-200
                      description: Status 200
                      name: CamelHttpResponseCode
                      constant:
                        expression: "200"
                  - setBody:
                      id: gateway-answer-success
                      description: Answer SUCCESS
                      constant:
                        expression: '{"code":200,"message":"SUCCESS"}'
            otherwise:
              id: gateway-forged
              description: Not genuine
              steps:
                - setHeader:
                    id: gateway-status-400
                    description: Status 400
                    name: CamelHttpResponseCode
                    constant:
                      expression: "400"
                - setBody:
                    id: gateway-answer-refusal
                    description: Answer "sign not right"
                    constant:
                      expression: '{"code":400,"message":"sign not right"}'
