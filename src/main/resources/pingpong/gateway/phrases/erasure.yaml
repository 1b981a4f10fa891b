# Why an erasure is refused.
sources:
  - retention/Erasure
phrases:
  "The order is still awaited, and its result could no longer be checked. Wait for the result, or cancel the order first; nothing was erased": 订单仍在等待结果，抹除后将无法核对其结果。请等待结果，或先取消订单；未抹除任何内容
  "Notification {id} names this order, is held, and may be a true result. Resolve or dismiss it first; nothing was erased": 通知 {id} 提到了此订单，仍被挂起，可能是真实的结果。请先处理或忽略它；未抹除任何内容
  "Notification {id} is a copy of it, and is held. Dismiss that first; nothing was erased": 通知 {id} 是它的副本，仍被挂起。请先忽略该副本；未抹除任何内容
