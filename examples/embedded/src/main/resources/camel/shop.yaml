# Camel finds this file by itself, as it did before the gateway came.
- route:
    id: place-order
    description: Tell the gateway of an order that the shop has placed
    from:
      uri: direct:place-order
      steps:
        - to:
            uri: direct:register-order
