# Why a notification is held.
sources:
  - dispatch/Checks
  - dispatch/Judge
  - dispatch/DispatchRoute
  - dispatch/JudgingFailure
  - dispatch/NotificationsOfOrder
  - dispatch/ReadNotification
  - dispatch/RejudgeHolds
  - dispatch/RouterDeadline
  - catalog/ReadReport
  - order/Difference
  - order/internal/LookupSteps
ignored: [dated ahead]
phrases:
  UNREADABLE: 无法读取
  UNKNOWN_EVENT: 未知事件
  UNREGISTERED: 未登记
  MISMATCH: 与订单不符
  CONFLICT: 相互冲突
  OUT_OF_ORDER: 顺序不对
  UNCONFIRMED: 未经确认
  UNROUTED: 未能路由

  "The order is not registered": 订单未登记
  "The order is not registered, and direct:lookup-order will be asked again: {*cause}": 订单未登记，稍后会再次询问 direct:lookup-order：{*cause}
  "no running node has that route": 运行中的节点都没有这条路由
  "it has not answered": 它尚未应答
  "The order's registration was cancelled": 订单的登记已取消
  "It does not match the order{*rest}": 通知与订单不符{*rest}
  "The order was cancelled, and it does not match what was registered{*rest}": 订单已取消，且通知与原先登记的内容不符{*rest}
  ". The catalogue has no field {field}, so its registered value cannot be checked{*rest}": 。目录中没有字段 {field}，因此无法核对它的登记值{*rest}
  ". Another notification gave {field} as {value}, and this one does not carry it{*rest}": 。另一条通知给出的 {field} 是 {value}，而本条通知不含该字段{*rest}
  ". The order's {field} was changed to this value after it had arrived, without the role operate or without approval{*rest}": 。通知到达之后，订单的 {field} 才被改成此值，且修改人没有 operate 角色或修改未经批准{*rest}
  " ({;differences})": （{;differences}）
  "{field}: expected {expected}, received {received}": "{field}：应为 {expected}，收到 {received}"
  "{field}: expected {expected}, received none": "{field}：应为 {expected}，未收到"
  "{field}: expected a value, received {received}": "{field}：应为有效的值，收到 {received}"
  "{field}: expected a value, received none": "{field}：应当有值，未收到"
  "It is dated later than it arrived. Once delivered, it would make true results look older than it": 通知上的时间晚于它到达的时间。一旦投递，之后真实的结果都会显得比它旧
  "It looks older than the order's {status}, but that result was dated in the future": 它看起来比订单的 {status} 更早，但那个结果的时间写的是未来
  "It differs from the order's {status} ({;differences})": 它与订单的 {status} 不一致（{;differences}）
  "{status} may not follow the order's {earlier}": "{status} 不能出现在订单的 {earlier} 之后"
  "{status} may only follow {earlier}, which has not come": "{status} 只能出现在 {earlier} 之后，而后者尚未到达"
  "No query to PingPong has agreed with it yet": 尚无向 PingPong 的查询证实它
  "It says {status}, but PingPong has answered {answered}": 通知称 {status}，但 PingPong 的查询应答是 {answered}
  "It says {status}, but another signed push says {others}": 通知称 {status}，但另一条带签名的推送称 {others}

  "The order's {status} was imported as already processed{*rest}": 订单的 {status} 已作为“已处理”导入{*rest}
  "The order's {status} has already gone out to its handlers{*rest}": 订单的 {status} 已经发给处理器{*rest}
  ", and this repeat differs from the order ({;differences})": ，而这条重复通知与订单不符（{;differences}）
  ", with other values ({;differences})": ，但当时的值不同（{;differences}）
  " without {fields}, which this repeat has": ，当时不含 {fields}，而这条重复通知含有

  "The router took over {seconds} s": 路由器用时超过 {seconds} 秒
  "The router failed: {*cause}": 路由器出错：{*cause}
  "The router asked for a rollback": 路由器要求回滚
  "The router chose no handler": 路由器没有选择任何处理器
  "It could not be processed: {*cause}": 无法核对这条通知：{*cause}
  "No kind has the event type {type}": 没有任何订单类型对应事件类型 {type}
  "The kind {kind} is not active": 订单类型 {kind} 未启用
  "The answer is about another order, {order}": 应答说的是另一个订单：{order}
  "The order number in {path} is blank, has control characters, or is longer than {count} characters": "{path} 中的订单号为空、含有控制字符，或超过 {count} 个字符"
  "The status '{status}' is not listed for {kind}": 订单类型 {kind} 没有列出状态“{status}”
  "{path} is not a number": "{path} 不是数字"
  "{path} is not a decimal number": "{path} 不是十进制数"
  "It holds a number too long to be real": 其中有一个长得不合常理的数字
  "It has no order number in {path}": "{path} 中没有订单号"
  "It has no {what} in {path}": "{path} 中缺少 {what}"
