# Sends each result to a JMS queue as a persistent text message. All results of one order go to the same consumer, in
# sequence.
#   Router:    - to: handler:queue
#   SPRING_ARTEMIS_BROKER_URL, SPRING_ARTEMIS_USER, SPRING_ARTEMIS_PASSWORD
- route:
    id: queue
    description: Send results to a JMS queue
    from:
      uri: handler:queue
      steps:
        - process:
            id: queue-group
            description: Set JMSXGroupID to one of 256 groups, chosen by the order number
            ref: gatewayGroupByOrder
        - to:
            id: queue-send
            description: Send it, and wait until the broker has stored it
            uri: jms:queue:pingpong.results
            parameters:
              deliveryPersistent: true
              explicitQosEnabled: true
