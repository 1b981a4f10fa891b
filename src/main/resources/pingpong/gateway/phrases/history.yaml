# An order's timeline, and the audit trail.
sources: [console/view/TimelineLines, handler/internal/Backfill, handler/internal/BulkReplay, handler/internal/BulkStatement]
phrases:
  "Registered": 已登记
  "Registered by {actor}": 由 {actor} 登记
  "Registered in an import by {actor}": 由 {actor} 导入登记
  "Registered by a route": 由路由登记
  "Registered by direct:lookup-order": 由 direct:lookup-order 登记
  "Amended by {*actor}": 由 {*actor} 修改登记
  "References changed by {*actor}": 由 {*actor} 修改了自有标识
  "Cancelled by {*actor}": 由 {*actor} 取消登记
  "a route": 路由
  "{*actor} gave {status} as already processed": "{*actor} 将 {status} 导入为“已处理”"
  "{*actor} withdrew the imported {status}": "{*actor} 撤回了导入的 {status}"
  "No result came in time": 未按时收到结果
  "It had been held as {*reason}": 此前因“{*reason}”挂起
  none: 无
  "The release of {*reason} lapsed, since the order changed before it took effect": 对“{*reason}”的放行已失效，因为订单在放行生效前发生了变化
  "The state of this delivery has changed since": 此投递的状态此后已改变
  "Asked PingPong": 查询了 PingPong
  "Asked PingPong again, with the same outcome": 再次查询了 PingPong，结果相同
  "Asked PingPong {count} more times until this time, with the same outcome": 到此时为止又查询了 PingPong {count} 次，结果相同
  "PingPong answered {*status}": PingPong 应答了 {*status}
  "PingPong pushed {*status}": PingPong 推送了 {*status}
  "something unreadable": 无法读取的内容
  "Waived {;reasons}": 已豁免：{;reasons}
  "Result {sequence}: {status}": 第 {sequence} 个结果：{status}
  "Result {sequence} to {handler}": 第 {sequence} 个结果发往 {handler}
  "Attempt {number} at {handler}": 第 {number} 次尝试投递给 {handler}
  "Replays: {count}": 重放次数：{count}

  amend: 修改登记
  approve: 批准
  cancel: 取消登记
  dismiss: 忽略
  erase: 抹除
  pause: 暂停
  query: 查询
  queue: 补投
  reject: 驳回
  release: 放行
  request: 申请
  replay: 重放
  resume: 恢复
  retire: 停用
  retry: 重新核对
  settle: 导入结果
  start: 启动
  stop: 停止
  withdraw: 撤回
  "order {order}": 订单 {order}
  "order {order} as {status}, processed elsewhere": 订单 {order}，状态 {status}，已在别处处理
  "the imported {status} of order {order}": 订单 {order} 导入的 {status}
  "notification {id}, held as {*reason}": 通知 {id}，挂起原因：{*reason}
  "delivery {id} to {handler}": 发往 {handler} 的投递 {id}
  "delivery {id} to {handler}, out of order": 发往 {handler} 的投递 {id}，不按顺序
  "handler {name}": 处理器 {name}
  "handler {name}, dismissing {count} deliveries": 处理器 {name}，并忽略 {count} 个投递
  "approval {id} for a release": 审批 {id}（放行）
  "approval {id} for an amendment": 审批 {id}（修改登记）
  "approval {id} for a registration": 审批 {id}（登记）
  "route {name}": 路由 {name}
  "{count} payloads of order {order}": 订单 {order} 的 {count} 份报文
  "{count} payloads of notification {id} and its resends": 通知 {id} 及其重发的 {count} 份报文
  "{count} DEAD deliveries of {*choice}": "{count} 个已放弃重试的投递：{*choice}"
  "{count} DELIVERED deliveries of {*choice}": "{count} 个已送达的投递：{*choice}"
  "{count} DISMISSED deliveries of {*choice}": "{count} 个已忽略的投递：{*choice}"
  "{count} results of {*kinds} for {*choice}": "{count} 个结果（{*kinds}）：{*choice}"
  "every handler": 所有处理器
  "every kind": 所有订单类型
  "{*choice}; {count} of them out of order": "{*choice}；其中 {count} 个不按顺序"
  "{*choice}; {count} left out as out of order": "{*choice}；另有 {count} 个因顺序不对而未包含"
  "{*choice} from {from}Z to {to}Z": "{*choice}，从 {from}Z 到 {to}Z"
  "{*choice} from {from}Z": "{*choice}，从 {from}Z 起"
  "{*choice} to {to}Z": "{*choice}，{to}Z 之前"
