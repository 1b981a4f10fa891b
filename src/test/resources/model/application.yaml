gateway:
  access:
    tokens:
      operator: {token: token-of-the-operator-with-32-letters, roles: [operate]}
      orders: {token: token-of-the-order-service-32-letters, roles: [register]}
  kinds:
    plain: &plain
      event-types: [PLAIN]
      order-no: id
      status: status
      interim: [PROCESSING]
      results: [SUCCESS, FAILED, REFUNDED]
      follows:
        REFUNDED: [SUCCESS]
      unregistered: hold
      fields:
        amount: {type: decimal}
        currency: {type: text}
      query:
        path: /never-called
        request: [id]
    confirmed:
      <<: *plain
      event-types: [CONFIRMED]
      confirm: query
    unannounced:
      <<: *plain
      event-types: [UNANNOUNCED]
      unregistered: deliver
    recurring:
      <<: *plain
      event-types: [RECURRING]
      occurrence: round
      unregistered: deliver
      fields:
        amount: {type: decimal, optional: true}
        currency: {optional: true}
# Most of the notifications are held, and each hold is a warning.
logging.level.pingpong.gateway: error
