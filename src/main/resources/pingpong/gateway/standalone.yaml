# Defaults of the executable jar, below every other source of settings. An embedding application gets none of them.
spring:
  application.name: pingpong-gateway
  main.banner-mode: "off"
  # The console has a guard of its own. Should a library in lib/ bring Spring Boot's, it would stand before every port.
  autoconfigure.exclude:
    - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
    - org.springframework.boot.security.autoconfigure.actuate.web.servlet.ManagementWebSecurityAutoConfiguration
    - org.springframework.boot.security.autoconfigure.web.servlet.SecurityFilterAutoConfiguration
    - org.springframework.boot.security.autoconfigure.web.servlet.ServletWebSecurityAutoConfiguration
  datasource.hikari:
    pool-name: routes
    minimum-idle: 0
  # A client only, even where a broker's jars are on the class path.
  artemis: {mode: native, embedded.enabled: false}
  lifecycle.timeout-per-shutdown-phase: 10s
server:
  port: 8080
  # The signature covers the address that PingPong called; a forwarding header must not change it.
  forward-headers-strategy: none
  # Of the console.
  servlet.session:
    timeout: 1h
    tracking-modes: cookie
    cookie: {same-site: lax}
  tomcat:
    connection-timeout: 4s
    keep-alive-timeout: 75s
    max-keep-alive-requests: -1
    accept-count: 1000
    # More than the requests admitted at once, so that a thread is free to refuse the rest.
    threads.max: 450
management:
  server:
    port: 8081
    address: 127.0.0.1
  # The gateway's own indicator says all: a broker or a stopped handler must not take a node out of service.
  health.defaults.enabled: false
  endpoint.health:
    probes.enabled: true
    group.readiness.include: readinessState,gateway
  endpoints.web.exposure.include: health,prometheus
hawtio.enabled: false
camel:
  health.enabled: false
  main:
    name: pingpong-gateway
    routes-collector-enabled: false
    shutdown-timeout: 40
  # No amount passes through a double when a route unmarshals a result.
  dataformat.jackson.enable-features: USE_BIG_DECIMAL_FOR_FLOATS
  component.http:
    # A delivery's queue does the retrying.
    automatic-retries-disabled: true
    cookie-management-disabled: true
    # Handlers that call one address share its connections. Their concurrency is the limit, so none waits for another.
    connections-per-route: 10000
    max-total-connections: 10000
    # For calls that no attempt's deadline closes, such as those of alerts and look-ups.
    connect-timeout: 10000
    so-timeout: 30000
    response-timeout: 30000
  # Shortens the time-outs of the Kafka steps that are outside a handler's own route. Those inside it have its deadline.
  component.kafka.additional-properties.gatewayDeadline: ${gateway.handlers.deadline:30s}
gateway:
  console.enabled: true
  # It does nothing until spring.security.oauth2 names a provider.
  access.sign-on.enabled: true
  database.embedded: true
  receive.exclusive: true
logging:
  charset.console: UTF-8
  # Names the result on a handler's lines, and adds nothing to any other line.
  pattern.correlation: "%replace(orderNo=%X{orderNo} eventId=%X{eventId} traceId=%X{traceId} ){'orderNo= |eventId= |traceId= ', ''}"
  level:
    org.apache.camel.component.jpa: warn
    org.apache.camel.component.quartz: warn
    org.apache.camel.dsl.yaml: error
    org.apache.catalina: warn
    org.flywaydb: warn
    org.hibernate: warn
    org.quartz: warn
    org.springframework.orm.jpa: warn
    com.zaxxer.hikari: error
    # Its warnings about a malformed URL quote it, password and all.
    org.postgresql.Driver: error
    org.postgresql.util.PGPropertyUtil: error
