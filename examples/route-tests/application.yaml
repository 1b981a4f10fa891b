gateway:
  kinds:
    # A made-up name: take the real one from PingPong's documentation.
    exchange.event-types: [MY_EXCHANGE_RESULT]
