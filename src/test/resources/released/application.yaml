# The settings of the release that wrote a database here, and of the gateway that takes it over.
gateway:
  kinds:
    transfer.event-types: TEST_TRANSFER
    exchange:
      event-types: TEST_EXCHANGE
      confirm: query
    review:
      event-types: [TEST_REVIEW]
      order-no: id
      status: status
      results: [APPROVED, REFUNDED]
      follows:
        REFUNDED: [APPROVED]
      unregistered: deliver
