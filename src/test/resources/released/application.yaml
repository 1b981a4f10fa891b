# The settings of the release that wrote a database here, and of the gateway that takes it over.
server.servlet.session.timeout: 20000d
gateway:
  access.users.second: {password: second-password, roles: [operate]}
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
    payout:
      event-types: [TEST_PAYOUT]
      order-no: id
      status: status
      results: [SUCCESS]
      approval: required
      fields:
        amount: {type: decimal}
        iban: {personal: true}
