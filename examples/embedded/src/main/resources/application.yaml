# Also set SPRING_DATASOURCE_URL, PINGPONG_APP_ID and PINGPONG_APP_SECRET.
server.forward-headers-strategy: framework
spring.datasource.hikari.pool-name: shop
camel.main:
  name: shop
  shutdown-timeout: 7
