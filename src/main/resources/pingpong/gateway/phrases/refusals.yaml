# Why a request was refused, and what would fix it.
sources: [signature/SignatureVerifier, receive/EarlyRefusal, receive/NotificationEngine, receive/UnverifiedRequests]
ignored: [Add https]
phrases:
  "None.": 无需处理。
  "Its body is over 1 MiB": 请求体超过 1 MiB
  "Too many notifications are in progress": 正在处理的通知过多
  "See whether the database is slow; add a node, or raise gateway.receive.most-at-once.": 检查数据库是否变慢；增加节点，或调大 gateway.receive.most-at-once。
  "Its body broke off, or took over {seconds} s": 请求体中断，或传输超过 {seconds} 秒
  "None, unless the network to PingPong is at fault.": 无需处理，除非与 PingPong 之间的网络有故障。
  "The route gateway-receive is not running": 路由 gateway-receive 没有运行
  "Start it in the console's Camel pages.": 请在控制台的 Camel 页面中启动它。
  "The route gave no answer": 路由没有给出应答
  "The database did not commit within {seconds} s": 数据库未能在 {seconds} 秒内提交
  "Bring the database back. PingPong resends for about 70 hours.": 请恢复数据库。PingPong 会在约 70 小时内持续重发。
  "None, unless PingPong sent it; then see whether a proxy alters it.": 无需处理，除非它确实来自 PingPong；那样的话，请检查代理是否改动了请求。
  "It has no Signature header": 请求没有 Signature 头
  "Its Signature header of {count} characters cannot be read": 无法解析它的 Signature 头（{count} 个字符）
  "{*cause}, though it names your app id": "{*cause}，但其中写有您的应用 ID"
  "Have the proxy pass the Signature header on unchanged. If it does, ask PingPong how it signs.": 让代理原样转发 Signature 头。如果已经如此，请向 PingPong 询问其签名方式。
  "It is signed with {algorithm}, and not for your app id": 它使用 {algorithm} 签名，且不是签给您的应用 ID 的
  "It is signed for the app id '{other}', not '{ours}'": 它是为应用 ID“{other}”签名的，而不是“{ours}”
  "Each application needs a gateway of its own. If that one is yours, have PingPong or your proxy send its pushes to its gateway.": 每个应用都需要自己的网关。如果那个应用是您的，请让 PingPong 或您的代理把它的推送发往它自己的网关。
  "It names your app id, but arrived at {path}, not at {ours}": 请求写有您的应用 ID，但到达的路径是 {path}，而不是 {ours}
  "Give PingPong a callback address that ends in {ours}. To keep the address, have a proxy pass it to that path and put it in PINGPONG_PUBLIC_URLS, or set gateway.receive.path.": 请向 PingPong 提供以 {ours} 结尾的回调地址。如要保留现有地址，请让代理把它转发到该路径并把它写入 PINGPONG_PUBLIC_URLS，或设置 gateway.receive.path。
  "It names your app id, but arrived as {method}, not as POST": 请求写有您的应用 ID，但请求方法是 {method}，而不是 POST
  "A redirect turns a POST into a GET. Give PingPong the final address, with https.": 重定向会把 POST 变成 GET。请向 PingPong 提供最终的 https 地址。
  "It is signed with {algorithm}, not {ours}": 它使用 {algorithm} 签名，而不是 {ours}
  "If PingPong has changed it, set gateway.signature.algorithm.": 如果 PingPong 更换了算法，请设置 gateway.signature.algorithm。
  "Its signature does not cover {header}": 它的签名没有覆盖 {header}
  "The signed header '{header}' is missing": 缺少参与签名的请求头“{header}”
  "Have the proxy pass that header on unchanged.": 让代理原样转发该请求头。
  "Its Date, '{date}', cannot be read as a date": 它的 Date 头“{date}”无法解析为日期
  "It is signed with your secret, so ask PingPong about it.": 它是用您的密钥签名的，请向 PingPong 询问。
  "Its Date, {date}, is {hours} hours from now": 它的 Date 头 {date} 与当前时间相差 {hours} 小时
  "Check this machine's clock, or raise gateway.signature.max-age.": 请检查本机时钟，或调大 gateway.signature.max-age。
  "Its headers are genuine, but its body is not the one that was signed": 请求头是真实的，但请求体不是被签名的那一份
  "See that no proxy rewrites the body, and that gateway.signature.digest is right.": 请确认没有代理改写请求体，且 gateway.signature.digest 设置正确。
  "It was signed for {signed}, arrived as {arrived}": 签名针对的地址是 {signed}，到达时的地址却是 {arrived}
  "Add {address} to PINGPONG_PUBLIC_URLS.": 请把 {address} 加入 PINGPONG_PUBLIC_URLS。
  "Its signature matches none of the secrets for {address}": 按地址 {address} 验签，它与所有密钥都不匹配
  "Its signature matches none of the secrets for {address} or the public addresses": 按地址 {address} 及各公开地址验签，它与所有密钥都不匹配
  "Check PINGPONG_APP_SECRET. Behind a proxy, put the address that PingPong calls in PINGPONG_PUBLIC_URLS.": 请检查 PINGPONG_APP_SECRET。如果网关在代理之后，请把 PingPong 调用的地址写入 PINGPONG_PUBLIC_URLS。
