# Why an operator's action is refused.
sources:
  - console/api/Times
  - console/view/internal/BulkOutcomes
  - console/api/Problems
  - dispatch/ApplyBulkAction
  - dispatch/ApplyHoldAction
  - dispatch/CountHolds
  - order/ApplyRegistration
  - order/RegistrationRules
  - order/internal/ExpectedVersion
  - retention/Erasure
phrases:
  "There is nothing at this address; /api/openapi.json lists the calls": 此地址没有内容；/api/openapi.json 列出了所有接口
  "The database is busy or cannot be reached": 数据库繁忙或无法连接
  "The route gateway-register is stopped": 路由 gateway-register 已停止
  "The body broke off: {cause}": 请求体中断：{cause}
  "The gateway failed; its log has the cause": 网关出错，原因见日志
  "This call needs the role {role}": 此操作需要 {role} 角色
  "There is no order {order}": 没有订单 {order}
  "There is no such order": 没有这个订单
  "There is no notification {id}": 没有编号为 {id} 的通知
  "There is no bulk action {id}; each is kept for a week": 没有编号为 {id} 的批量操作；批量操作只保留一周
  "The payload of notification {id} has been purged or erased": 通知 {id} 的报文已被清除或抹除
  "That dry run is over a day old, or had other filters. Nothing was done; count again": 最近一天内没有与此相符的试运行。未做任何更改，请重新统计
  "Choose one reason for holding (heldAs): each calls for a decision of its own": 请选择一种挂起原因（heldAs）：每种原因都需要单独决定
  "More than {count} notifications match; choose a shorter period": 符合条件的通知超过 {count} 条，请缩短时间段
  "It has just been read anew. Look at it again": 这条通知刚被重新读取，请再看一遍
  "It is {outcome}, not held": 它的状态是 {outcome}，并未挂起
  "Its payload has been purged, so it cannot be checked again": 它的报文已被清除，无法重新核对
  "The order already has this result, which is never delivered twice. Dismiss it": 订单已有这个结果，同一结果不会投递两次。请忽略它
  "It is about to be checked again. Look at it then": 它即将被重新核对，请稍后再看
  "{*reason} cannot be released. Fix the catalogue or the router, or dismiss it": 因“{*reason}”挂起的通知不能放行。请修正目录或路由器，或者忽略它
  "The order has changed since you read it, and nothing was done. Read it again before you decide": 您查看之后订单已发生变化，未做任何更改。请重新查看后再决定
  "An amendment takes no status. Register the order again with it instead": 修改登记时不能指定状态。请带上状态重新登记该订单
  "The order already has a result": 订单已有结果
  "The order already has the result {status}, not this {other}": 订单已有结果 {status}，而不是 {other}
  "The order already has a result, which was imported. Correcting or withdrawing it needs the role operate": 订单已有导入的结果。更正或撤回它需要 operate 角色
  "A notification about this order is held, dismissed or disputed, so giving a status needs the role operate": 该订单有通知被挂起、被忽略或存在争议，因此指定状态需要 operate 角色
  "A notification about this order is held or dismissed, so this needs the role operate": 该订单有通知被挂起或被忽略，因此此操作需要 operate 角色
  "The order is already registered with other values ({;differences}). Amend it to change them": 订单已用其他值登记（{;differences}）。如需更改，请修改登记
  "The order's result {status} has already gone to its handlers, with other values ({;differences})": 订单的结果 {status} 已经发给处理器，且值不同（{;differences}）
  "Give {fields}: PingPong's query needs it": 请提供 {fields}：向 PingPong 查询时需要它
  "{kind} has no field {field}. Its fields are {fields}": "{kind} 没有字段 {field}。它的字段有 {fields}"
  "It is held, and may be a true result. Dismiss it first; nothing was erased": 它仍被挂起，可能是真实的结果。请先忽略它；未抹除任何内容
  "The order has a held notification, or a pending or dead delivery. Resolve or dismiss those first; nothing was erased": 订单有挂起的通知，或有待投递、已放弃重试的投递。请先处理或忽略它们；未抹除任何内容
  "to must be later than from; the period ends just before to": 结束时间必须晚于开始时间；时间段不含结束时间
  "{name} must be a date such as 2026-01-16, or a time with its offset such as 2026-01-16T10:00:00+08:00, not '{given}'": "{name} 必须是 2026-01-16 这样的日期，或 2026-01-16T10:00:00+08:00 这样带时区偏移的时间，而不是“{given}”"
  "Give {fields}: the order's result is checked against it. A field that is not known in advance can be made optional in gateway.kinds.{kind}.fields": 请提供 {fields}：订单的结果要与它核对。事先无法知道的字段，可以在 gateway.kinds.{kind}.fields 中设为 optional
  "The order number '{number}' has white space at one end": 订单号“{number}”的开头或结尾有空白字符
