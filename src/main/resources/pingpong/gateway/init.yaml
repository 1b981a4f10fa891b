# Settings of pingpong-gateway. To use a setting, remove the # before it. Then run: java -jar pingpong-gateway.jar check
# An environment variable overrides this file. For example, GATEWAY_FORWARD_TO overrides gateway.forward-to.
# Keep secrets in the environment. docs/configuration.md lists every setting.

# The credentials of your PingPong application. The gateway does not start without them.
#pingpong.app-id: "your-app-id"
#pingpong.app-secret: "your-app-secret"

# If the gateway is behind a proxy, list the full callback addresses that you gave PingPong.
#pingpong.public-urls: [https://pay.example/notify/receive]

# The address of PingPong's API. Without it, the gateway cannot ask for a result that never arrives.
#pingpong.api-url: https://pingpong-api.example

# How long to wait for a registered order's result before the first query.
#gateway.reconcile.first-after: 1h

# Where the handlers in routes/handlers send results. It can be any Camel endpoint, such as log:results or kafka:results.
# Without it, the results wait.
#gateway.forward-to: https://erp.example/results

# The defaults for all handlers. To change one for a single handler, use an option, as in handler:crm?concurrency=8.
#gateway.handlers.concurrency: 4
#gateway.handlers.deadline: 30s
#gateway.handlers.give-up-after: 3d

# Apply edits in routes/ without a restart. An edit of this file always needs a restart.
#gateway.routes.reload: true

# The first port takes PingPong's notifications. The second serves the console, the API and the metrics, on loopback.
#server.port: 8080
#management.server.port: 8081

# Use your own PostgreSQL instead of the embedded one in data/. Set SPRING_DATASOURCE_PASSWORD too.
#spring.datasource.url: jdbc:postgresql://localhost:5432/pingpong
#spring.datasource.username: pingpong

# The kinds exchange, transfer and refund are inactive until you name the event that PingPong sends for them.
#gateway.kinds.exchange.event-types: [THE_EVENT_NAME]

# You can add values of your own. A route reads this one as "{{erp.url}}".
#erp.url: https://erp.example/accounts
