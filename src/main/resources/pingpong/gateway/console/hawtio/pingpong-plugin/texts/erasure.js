import { translator } from '../language.js'

export const t = translator({
  Erase: '抹除',
  'Erase notification {id}': '抹除通知 {id}',
  'Its payload, and those of its resends, are deleted for good. It cannot be checked again.':
    '它和它的重发通知的报文会被永久删除。之后无法再重新核对。',
  'It is held, and may be a true result. Dismiss it first.': '它仍被挂起，可能是真实的结果。请先忽略它。',
  'Erase order {orderNo}': '抹除订单 {orderNo}',
  'The payloads and references of this order, and the values of its personal fields, are deleted for good. So are the payloads of dismissed notifications that name it. There is then no evidence and nothing to replay.':
    '该订单的报文、参考号及其个人字段的值会被永久删除，提到该订单的已忽略通知的报文也是如此。之后不再有凭证，也无法重放。',
  'The order has a held notification, or a pending or dead delivery. Resolve or dismiss those first.':
    '订单有挂起的通知，或有待处理、已放弃重试的投递。请先处理或忽略它们。',
  'The order is still awaited. Wait for its result, or cancel it first.':
    '订单仍在等待结果。请等待结果，或先取消订单。',
  'What stays': '会保留的内容',
  'The order number, its statuses and their times.': '订单号、订单的各个状态及其时间。',
  'The values of the fields that are not marked personal: {fields}.': '未标记为个人数据的字段的值：{fields}。',
  'The other orders and notifications of this customer. Erase each of them too.':
    '该客户的其他订单和通知。请逐个抹除。',
  'Its event type, and when it arrived.': '它的事件类型和到达时间。',
  'Any order that it names. Erase that order too.': '它提到的订单。请另行抹除该订单。',
  'Who did what, when and why. An erased value is removed from those reasons too.':
    '谁在何时、因何原因做了什么。被抹除的值也会从这些原因中删除。',
  'Digests of what arrived, so that a resend is recognised.': '所收内容的摘要值，用于识别重发的通知。',
  'Backups, logs, exported files, and what the handlers have sent to your systems.':
    '备份、日志、已导出的文件，以及处理器已发送给您的系统的内容。',
  'Erased, with {erased|payload|payloads}': '已抹除，包括 {erased} 份报文',
})
