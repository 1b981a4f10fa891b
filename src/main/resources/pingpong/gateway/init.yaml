# Settings of pingpong-gateway. To use one, remove the # before it; then run: java -jar pingpong-gateway.jar check
# Each is also an environment variable, which wins over this file: gateway.forward-to is GATEWAY_FORWARD_TO.
# Keep secrets in the environment. docs/configuration.md lists every setting.

# The credentials of your PingPong application. The gateway does not start without them.
#pingpong.app-id: "your-app-id"
#pingpong.app-secret: "your-app-secret"

# Behind a proxy: the full callback addresses that you gave PingPong.
#pingpong.public-urls: [https://pay.example/notify/receive]

# Where PingPong answers queries. Without it, a result that never comes is not asked for.
#pingpong.api-url: https://pingpong-api.example

# How long to wait for a registered order's result before the first query.
#gateway.reconcile.first-after: 1h

# Where the handlers in routes/handlers send: any Camel endpoint, such as log:results or kafka:results.
# Without it, their results wait.
#gateway.forward-to: https://erp.example/results

# Every handler's defaults. Each is also an option of one handler, as in handler:crm?concurrency=8.
#gateway.handlers.concurrency: 4
#gateway.handlers.deadline: 30s
#gateway.handlers.give-up-after: 3d

# Apply edits in routes/ without a restart. This file is read only at the start.
#gateway.routes.reload: true

# The port for PingPong, and the one for the console, the API and metrics, which is on loopback.
#server.port: 8080
#management.server.port: 8081

# Your own PostgreSQL, in place of the embedded one in data/. Set SPRING_DATASOURCE_PASSWORD too.
#spring.datasource.url: jdbc:postgresql://localhost:5432/gateway
#spring.datasource.username: gateway

# The kinds exchange, transfer and refund are inactive until you name the event that PingPong sends for them.
#gateway.kinds.exchange.event-types: [THE_EVENT_NAME]

# Values of your own, which a route uses as "{{erp.url}}".
#erp.url: https://erp.example/accounts
