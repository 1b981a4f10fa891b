# Writes each result to a Kafka topic. An order's results share a partition, and so stay in sequence.
#   Router:    - to: handler:stream
#   CAMEL_COMPONENT_KAFKA_BROKERS  such as kafka1:9092,kafka2:9092
# Give the topic a replication factor of 3 and min.insync.replicas=2, or a single broker may hold the only copy.
- route:
    id: stream
    description: Write results to a Kafka topic
    from:
      uri: handler:stream
      steps:
        - setHeader:
            id: stream-key
            description: Key by order
            name: CamelKafkaKey
            header:
              expression: orderNo
        - to:
            id: stream-write
            description: Write it, and wait until every in-sync replica has it
            uri: kafka:pingpong.results
            parameters:
              requestRequiredAcks: all
              synchronous: true
              headerSerializer: "#class:pingpong.gateway.forward.KafkaTextHeaders"
              # The gateway starts even while Kafka is down.
              lazyStartProducer: true
