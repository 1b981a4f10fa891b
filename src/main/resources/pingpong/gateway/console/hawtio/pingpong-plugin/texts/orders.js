import { translator } from '../language.js'

export const t = translator({
  Order: '订单',
  Deliveries: '投递',
  Summary: '摘要',
  State: '状态',
  Status: 'PingPong 状态',
  Kind: '订单类型',
  Placed: '下单时间',
  'Next query': '下次查询',
  'It is due.': '已到查询时间。',
  Fields: '字段',
  'None are registered or reported.': '没有登记或报告任何字段。',
  Field: '字段',
  Registered: '登记值',
  'Latest result': '最新结果',
  Held: '挂起',
  'This order’s {status} has already gone out to its handlers': '该订单的 {status} 已经发给处理器',
  'Nothing that you do here takes it back. If it was wrong, correct it at the destination.':
    '在这里的任何操作都无法将它收回。如果它有误，请到目的地系统中更正。',
  Timeline: '时间线',
  'This order has a long history; only the latest part is shown.': '该订单的历史很长，这里只显示最近的部分。',
  'Nothing has happened yet.': '还没有任何记录。',
  Time: '时间',
  Event: '事件',
  Outcome: '处理结果',
  Detail: '详情',
  Orders: '订单',
  'CSV of those that do not reconcile': '未对平订单的 CSV',
  'No order has exactly this number or client_id. A notification that could not be read is under Held, and one with a wrong signature under Refused.':
    '没有订单号或 client_id 与此完全相同的订单。无法读取的通知在“挂起”中，签名有误的在“拒收”中。',
  'No order fits these filters.': '没有符合条件的订单。',
  'First seen': '首次出现',
  Erase: '抹除',
  'Erase notification {id}': '抹除通知 {id}',
  'Its payload, and those of its resends, are deleted for good. It cannot be checked again.':
    '它和它的重发通知的报文会被永久删除。之后无法再重新核对。',
  'It is held, and may be a true result. Dismiss it first.': '它仍被挂起，可能是真实的结果。请先忽略它。',
  'Erase order {orderNo}': '抹除订单 {orderNo}',
  'Every payload of this order, and the values of its personal fields, are deleted for good. There is then no evidence and nothing to replay. A resend is still known as a duplicate.':
    '该订单的所有报文及其个人字段的值会被永久删除。之后不再有凭证，也无法重放。重发的通知仍会被识别为重复。',
  'The order has a held notification, or a pending or dead delivery. Resolve or dismiss those first.':
    '订单有挂起的通知，或有待处理、已放弃重试的投递。请先处理或忽略它们。',
  'Erased, with {erased|payload|payloads}': '已抹除，包括 {erased} 份报文',
  'Query now': '立即查询',
  'Ask PingPong about {orderNo}': '向 PingPong 查询 {orderNo}',
  'The answer goes through the same checks as a push, and shows in the order’s timeline.':
    '应答会经过与推送相同的检查，并显示在订单的时间线中。',
  'The query would have to wait': '查询需要等待',
  'Recent queries have failed': '近来的查询失败了',
  'The query is queued, and has no answer yet': '查询已进入队列，尚无应答',
  'PingPong answered: {answer}': 'PingPong 的应答：{answer}',
  'The query ended as {outcome}': '查询的结局：{outcome}',
  Correct: '更正',
  Amend: '修改登记',
  Withdraw: '撤回',
  'Withdraw the import of {orderNo}': '撤回 {orderNo} 的导入',
  'The imported result is removed and the registration is cancelled. Notifications that were taken for repeats of that result are checked again, and may then be delivered.':
    '导入的结果会被删除，登记会被取消。曾被视为该结果重复的通知会重新核对，之后可能被投递。',
  'The imported result is withdrawn': '导入的结果已撤回',
  'Cancel order': '取消登记',
  'Cancel the registration of {orderNo}': '取消 {orderNo} 的登记',
  'The gateway stops waiting for a result. Nothing is cancelled at PingPong.':
    '网关不再等待它的结果。PingPong 一方的订单不会被取消。',
  'The registration is cancelled': '登记已取消',
  'Correct the import of {orderNo}': '更正 {orderNo} 的导入',
  'Amend {orderNo}': '修改 {orderNo} 的登记',
  'The registration and its imported result both get these values. What is held for this order is checked again.':
    '登记内容和导入的结果都会改为这些值。该订单挂起的通知会重新核对。',
  'What is held for this order is checked again, and is delivered if it now agrees. An empty field is not compared.':
    '该订单挂起的通知会重新核对，一致则会投递。留空的字段不参与比对。',
  'The registration is amended': '登记已修改',
})
