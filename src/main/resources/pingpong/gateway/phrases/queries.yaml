# Why a query to PingPong failed, or cannot be made.
sources:
  - console/view/internal/ActionPreviews
  - client/AccessTokens
  - client/ApiCaller
  - client/ApiResponse
  - client/PingPongClient
  - client/TokenRequest
  - client/TokenRoute
  - reconcile/QueryFinding
  - reconcile/internal/QueryNow
phrases:
  "No access token. {*cause}": 没有访问令牌。{*cause}
  "PINGPONG_API_URL and {path} do not make a usable address": PINGPONG_API_URL 与 {path} 拼不出可用的地址
  "PingPong did not answer within gateway.client.timeout": PingPong 未在 gateway.client.timeout 内应答
  "PingPong could not be reached ({cause})": 无法连接 PingPong（{cause}）
  "The gateway stopped before PingPong answered": 网关在 PingPong 应答之前停止了
  "The gateway stopped before direct:access-token answered": 网关在 direct:access-token 应答之前停止了
  "PingPong asked for fewer calls ({*said})": PingPong 要求降低调用频率（{*said}）
  "PingPong forbids {path}: have it allow this gateway's IP address and this call ({*said})": PingPong 禁止访问 {path}：请让对方放行本网关的 IP 地址和此接口（{*said}）
  "PingPong has no {path}: check PINGPONG_API_URL and this path ({*said})": PingPong 没有 {path}：请检查 PINGPONG_API_URL 和此路径（{*said}）
  "PingPong's answer has no data ({*said})": PingPong 的应答没有数据（{*said}）
  "HTTP {status}, larger than 1 MiB": HTTP {status}，超过 1 MiB
  "HTTP {status}, not a JSON object": HTTP {status}，不是 JSON 对象
  "PingPong knows no such order ({*said})": PingPong 查无此订单（{*said}）
  "PingPong refuses a fresh token too: check gateway.client.bearer and the signature's settings ({*said})": PingPong 连新的令牌也拒绝：请检查 gateway.client.bearer 和签名配置（{*said}）
  "Check PINGPONG_APP_ID, PINGPONG_APP_SECRET and gateway.client.token-form ({*said})": 请检查 PINGPONG_APP_ID、PINGPONG_APP_SECRET 和 gateway.client.token-form（{*said}）
  "direct:access-token must end with the token alone as its body": direct:access-token 结束时，消息体必须只含令牌
  "direct:access-token failed ({cause})": direct:access-token 出错（{cause}）
  "direct:access-token did not answer within gateway.client.timeout": direct:access-token 未在 gateway.client.timeout 内应答
  "PingPong was not asked: register the order with its {field}": 没有查询 PingPong：登记订单时需要提供 {field}
  "The answer cannot be read. {*cause}": 无法读取应答。{*cause}
  "The kind {kind} is inactive or has no query.path": 订单类型 {kind} 未启用，或没有配置 query.path
  "Polling is off: set PINGPONG_API_URL": 主动查询已关闭：请设置 PINGPONG_API_URL
  "The route gateway-reconcile is stopped on this node. The query waits until some node runs it": 本节点的路由 gateway-reconcile 已停止。要等到有节点运行它，查询才会发出
  "Queries are suspended, because PingPong asked for fewer calls or gave no access token": 查询已暂缓，因为 PingPong 要求降低调用频率，或没有发放访问令牌
  "Queries are slowed, because PingPong asked for fewer calls": 查询已放慢，因为 PingPong 要求降低调用频率
