# Why a delivery waits or failed, and why an action on it is refused.
sources:
  - console/view/internal/DeliveryBlockers
  - handler/internal/BulkStatement
  - handler/internal/RetireHandler
  - handler/Failure
  - handler/RunRoute
  - handler/internal/DeliveryActions
  - handler/internal/HandlerDiagnosis
  - handler/internal/HandlerNames
  - handler/internal/RequiredRoutes
phrases:
  "no route begins at handler:{name}": 没有以 handler:{name} 为起点的路由
  "its route {route} is stopped": 它的路由 {route} 已停止
  "it has no destination. Set GATEWAY_FORWARD_TO, or give it a route of your own": 它没有目的地。请设置 GATEWAY_FORWARD_TO，或为它编写自己的路由
  "no route is running for direct:{name}": direct:{name} 没有正在运行的路由
  "The order's earlier result {sequence} is dead at this handler. Replay or dismiss that first": 该订单较早的第 {sequence} 个结果在此处理器上已放弃重试。请先重放或忽略它
  "The order's earlier result {sequence} has not reached this handler yet": 该订单较早的第 {sequence} 个结果尚未送达此处理器
  "The handler is paused": 处理器已暂停
  "The handler cannot run on this node: {*cause}": 处理器无法在本节点运行：{*cause}
  "The handler is suspended by its destination's Retry-After": 处理器因目的地的 Retry-After 而暂缓投递
  "The destination seems to be down, so the handler tries one delivery at a time until one succeeds": 目的地似乎不可用，处理器每次只试投一个，直到有一个成功
  "{*cause}, which does not meet acceptIf {condition}": "{*cause}，不满足 acceptIf {condition}"
  "{*cause}. Reply: {reply}": "{*cause}。对方的回复：{reply}"
  "It was not sent, because a newer result of its order reached the handler first": 没有发送，因为该订单较新的结果已先送达处理器
  "The route asked for a rollback": 路由要求回滚
  "Its payload has been purged, so it cannot be replayed": 它的报文已被清除，无法重放
  "It is {state}; only a pending or dead one can be dismissed": 它的状态是 {state}；只有待投递或已放弃重试的投递才能忽略
  "The handler {handler} already has, or is being sent, {*newer} of this order. To send this older result after it, replay with \"outOfOrder\": true": "处理器 {handler} 已经收到或正在接收该订单{*newer}。如仍要在它之后发送这个较旧的结果，重放时请指定 \"outOfOrder\": true"
  "the newer result {result}": 较新的结果 {result}
  "a newer result": 较新的结果
  "There is no delivery {id}": 没有编号为 {id} 的投递
  "There is no handler named '{name}'": 没有名为“{name}”的处理器
  "A route still begins at handler:{name}. Remove that route first": 仍有路由以 handler:{name} 为起点。请先删除该路由
  "The nodes do not all run the same routes, so another node may still have this handler": 各节点运行的路由不一致，其他节点可能仍在使用此处理器
  "It has {count} pending or dead deliveries, and you agreed to dismiss {agreed}. Nothing was done": 它有 {count} 个待投递或已放弃重试的投递，而您同意忽略的是 {agreed} 个。未做任何更改
  "That dry run is over a day old, had other filters, or has already been carried out. Nothing was done now; count again": 最近一天内没有与此相符的试运行，或它已被执行。未做任何更改，请重新统计
