# Why a notification is held.
sources:
  - dispatch/Checks
  - dispatch/Judge
  - dispatch/Mismatch
  - dispatch/Repeat
  - dispatch/DispatchRoute
  - dispatch/RecentFailures
  - dispatch/NotificationsOfOrder
  - dispatch/ReadNotification
  - dispatch/RejudgeHolds
  - dispatch/RouterDeadline
  - catalog/ReadReport
  - order/Difference
  - order/internal/LookupSteps
ignored: [dated ahead, known before]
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
  ". A push lacked {field}, and this one does not carry it either{*rest}": 。有一条推送缺少 {field}，而本条通知也不含该字段{*rest}
  ". An earlier catalogue read in it that {field} is {value}, and this one does not read it{*rest}": 。先前的目录从本条通知中读出 {field} 是 {value}，而现在的目录读不到它{*rest}
  ". The order is registered without {fields}, and so cannot vouch for it{*rest}": 。订单登记时没有 {fields}，因此无法为它作证{*rest}
  ". Notification {id} names this order but cannot be read, and may give another amount{*rest}": 。通知 {id} 提到了该订单却无法读取，其中的金额可能不同{*rest}
  ". The push lacks {fields}. It carries {names}. In gateway.kinds.{kind}.fields, correct the field's path, or set optional to true if PingPong does not send it{*rest}": 。推送缺少 {fields}。它含有 {names}。请在 gateway.kinds.{kind}.fields 中改正该字段的 path；如果 PingPong 不发送该字段，请把 optional 设为 true{*rest}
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

  ", and this push differs from its first push in {paths}. It may be a second result, such as another refund, which needs an occurrence in the catalogue. If those values may change between resends, list them in gateway.kinds.{kind}.ignore": ，而这条推送与它的第一条推送在 {paths} 上不同。这可能是第二个结果（例如另一笔退款），那就需要在目录中设置 occurrence。如果这些值在重发时可能变化，请把它们列入 gateway.kinds.{kind}.ignore
  "Before the catalogue changed, it belonged to the order {order}, which has this result or was registered. If it is delivered, it gets a new eventId": 目录更改之前，它属于订单 {order}，该订单已有此结果或曾经登记。如果投递，它会得到新的 eventId
  "{path} is a time before the year 2000, and so is not in epoch milliseconds": "{path} 是 2000 年以前的时间，因此不是毫秒时间戳"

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
