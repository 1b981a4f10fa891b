# Repeated releases, checking again, and results that were processed elsewhere.
sources: [dispatch/PastReleases, dispatch/RequestApproval, order/StatusColumn, order/StopProcessed]
phrases:
  "It is held as {*reason}, not as {*named}. Nothing was done": 它的挂起原因是“{*reason}”，而不是“{*named}”。未做任何更改
  "It was released before, and is now held as {*reason}. Nothing was done. To waive that too, name it in heldAs": 它此前已被放行，现在因“{*reason}”挂起。未做任何更改。如需一并豁免，请在 heldAs 中指明该原因
  "It was released from {*reason} before, and is held again. Nothing was done. Read it again, and send its version in If-Match": 它此前已就“{*reason}”放行过，现在再次被挂起。未做任何更改。请重新查看，并在 If-Match 中提供版本
  "Only a held notification has a reason, so leave heldAs out": 只有挂起的通知才有挂起原因，请不要指定 heldAs
  "It had arrived, and had not been checked yet": 它当时已经到达，但尚未核对
  "notification {id}, which was INTERIM": 通知 {id}，原为中间状态
  "notification {id}, which was STALE": 通知 {id}，原为已过时

  "The order's {status} is already queued for its handlers. Giving it as processed needs the role operate": 订单的 {status} 已进入处理器的队列。将它标为已处理需要 operate 角色
  "The order has had {status} more than once. Give {field} to say which one was processed": 订单不止一次有过 {status}。请提供 {field}，指明已处理的是哪一次
  "delivery {id} to {handler}, processed elsewhere": 发往 {handler} 的投递 {id}，已在别处处理
  "delivery {id} to {handler}, processed elsewhere, while it was being sent": 发往 {handler} 的投递 {id}，已在别处处理，当时正在发送
  "The column {heading} may hold the status, so it is not left out unless you say so. Give map={mapped}:status, or ignore={ignored}": "{heading} 列可能是状态，因此不会默认略过。请指定 map={mapped}:status，或 ignore={ignored}"

  "the imported {status} of order {order}. The notification of {statuses} has been purged or erased, so it cannot be checked again. {*remedy}": 订单 {order} 导入的 {status}。{statuses} 的通知已被清除或抹除，无法重新核对。{*remedy}
  "The notification of {statuses} has been purged or erased, so it cannot be checked again. {*remedy}": "{statuses} 的通知已被清除或抹除，无法重新核对。{*remedy}"
  "If polling is on, the gateway now asks PingPong for the result": 如果已开启轮询，网关现在会向 PingPong 查询该结果
  "This kind has no query, so the gateway cannot recover the result": 该订单类型没有查询接口，因此网关无法找回该结果
