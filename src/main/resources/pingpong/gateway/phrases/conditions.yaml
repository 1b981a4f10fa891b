# What needs a person, its remedy, and the alerts.
sources:
  - assessment/internal/AlertConditions
  - assessment/internal/Assessments
  - assessment/internal/DatabaseWatch
  - assessment/internal/DiskWatch
  - assessment/internal/FieldConditions
  - assessment/internal/HandlerConditions
  - assessment/internal/NodeConditions
  - assessment/internal/NotificationConditions
  - assessment/internal/OwnConditions
  - assessment/internal/QueryConditions
  - assessment/internal/RefusalConditions
  - console/view/internal/AssessedOverviews
  - signals/Alert
  - signals/AlertBody
  - signals/AlertRoute
phrases:
  "PingPong gateway {appId}": PingPong 网关 {appId}
  "Resolved: {alert}": 已恢复：{alert}

  "A node cannot write to the database, and answers PingPong with 503. {*cause}": 有节点无法写入数据库，正以 503 应答 PingPong。{*cause}
  "Commits wait for a synchronous standby that does not answer": 提交在等待一个没有响应的同步备库
  "No write has succeeded for {seconds} s": 已有 {seconds} 秒没有成功写入
  "Bring PostgreSQL back, or free its disk. The gateway needs no restart, and PingPong resends for about 70 hours.": 请恢复 PostgreSQL，或释放它的磁盘空间。网关无需重启，PingPong 会在约 70 小时内持续重发。
  "The embedded database's disk has only {size} MB free, in {folder}": 内置数据库所在磁盘（{folder}）只剩 {size} MB
  "Free or add space before the disk is full, because then no notification can be stored.": 请在磁盘写满之前释放或增加空间，否则将无法保存任何通知。
  "The gateway cannot tell how it stands, so other conditions may be missing or out of date. {*cause}": 网关无法评估自身状况，其他问题可能未列出或已过时。{*cause}
  "The first assessment has not ended yet": 首次评估尚未完成
  "No assessment has ended for {seconds} s": 已有 {seconds} 秒没有完成评估
  "Read this node's log, and see whether the database is slow or a table is locked.": 请查看本节点的日志，并检查数据库是否变慢、是否有表被锁。
  "Alerts do not arrive, because direct:alert fails: {*cause}": 告警无法送达，因为 direct:alert 出错：{*cause}
  "Its earlier calls have not returned": 它之前的调用尚未返回
  "It did not end within gateway.signals.alert-deadline": 它未在 gateway.signals.alert-deadline 内结束
  "Fix that route or its destination. The alerts are then sent again automatically. Until then, watch the overview.": 请修复该路由或它的目的地，之后告警会自动重发。在此之前，请留意概览页。

  "The route {route} is stopped on {hosts}": 路由 {route} 已在 {hosts} 上停止
  "Start it in the Camel pages of that node's console, or restart the node. The audit trail says who stopped it.": 请在该节点控制台的 Camel 页面中启动它，或重启该节点。审计记录中有停止它的人。
  "The node {host} has gone silent without shutting down": 节点 {host} 未正常关闭就失联了
  "Read its log and start it again. The other nodes do its work meanwhile. A node that stays away is forgotten after an hour.": 请查看它的日志并重新启动。在此期间，其他节点会接替它的工作。失联超过一小时的节点将不再列出。
  "An edit of the routes was not applied: {*cause}": 对路由的修改未能生效：{*cause}
  "The last good routes still run. Run the command check, and fix the file before the next restart.": 上一份正确的路由仍在运行。请运行 check 命令，并在下次重启前修正文件。
  "The nodes do not all run the same routes and catalogue": 各节点运行的路由和目录不一致
  "Finish the roll-out, so that every node has the same files and settings.": 请完成发布，使每个节点的文件和配置都相同。

  "Signed requests refused, and none accepted: {count} ({reasons})": 已拒收 {count} 个带签名的请求，此后没有接收过任何推送（{reasons}）
  "The Refused page gives the cause of each and the setting to change. PingPong resends for about 70 hours. This ends when a push is accepted.": “拒收”页面列出了每次拒收的原因和需要修改的配置。PingPong 会在约 70 小时内持续重发。成功接收一个推送后，此问题即消除。
  "Notifications waiting to be checked: {count}, the oldest for {minutes} min": "{count} 条通知等待核对，最早的已等待 {minutes} 分钟"
  "Start the routes gateway-dispatch and router if they are stopped. Otherwise read the log, and take slow steps out of the router.": 如果路由 gateway-dispatch 或 router 已停止，请启动它。否则请查看日志，并把耗时的步骤移出路由器。
  "Held as {*reason}: {count}": "{count} 条通知因“{*reason}”挂起"
  "Add or fix the kind in the catalogue and restart, or dismiss the notifications.": 请在目录中添加或修正订单类型并重启，或忽略这些通知。
  "Register the orders. If an order is not yours, treat its notification as a forgery.": 请登记这些订单。如果订单不是您的，请把它的通知视为伪造。
  "Compare each with PingPong's answer to a query. Then amend the order, release or dismiss.": 请逐条与 PingPong 对查询的应答比对，然后修改登记、放行或忽略。
  "Wait for the earlier result, or query the order.": 请等待较早的结果，或查询该订单。
  "See in the order's timeline why no query has confirmed it yet.": 请在订单的时间线中查看为什么还没有查询确认它。
  "Fix the router. If the failure has passed, retry the notifications.": 请修复路由器。如果故障已过去，请重新核对这些通知。
  "Open each notification to see its cause.": 请打开每条通知查看原因。
  "Unregistered orders that wait for an answer from direct:lookup-order: {count}": "{count} 个未登记的订单在等待 direct:lookup-order 的应答"
  "Fix that route or the system that it asks, or register the orders. The look-ups are repeated automatically.": 请修复该路由或它所询问的系统，或登记这些订单。查找会自动重试。
  "Orders with no result in time: {count}": "{count} 个订单未按时收到结果"
  "Query each order. If it is still being processed, ask PingPong. If it was never placed, cancel it.": 请逐个查询。如果订单仍在处理中，请联系 PingPong；如果从未下单，请取消登记。
  "Orders of the kind {kind} are registered with {field}, but none of their recent pushes carries it, so it is not checked": "{kind} 类型的订单登记了 {field}，但近来的推送都不含此字段，因此它没有被核对"
  "Look at a push. If it has the value under another name, set the field's path in the catalogue. If not, register orders without that field. This ends with the next push.": 请查看一条推送。如果该值使用了别的名称，请在目录中设置此字段的 path；如果没有该值，登记订单时请不要带此字段。收到下一个推送后，此问题即消除。

  "Attempts at the handler {handler} fail: {*cause}": 向处理器 {handler} 的投递持续失败：{*cause}
  "Attempts at the handler {handler} fail, so it is probed with one delivery at a time: {*cause}": 向处理器 {handler} 的投递持续失败，因此每次只试投一个：{*cause}
  "Fix the destination or the handler's route. Pending deliveries are retried automatically. Replay one to try at once.": 请修复目的地或处理器的路由。待处理的投递会自动重试；重放其中一个可立即尝试。
  "Fix the destination or the handler's route. Once a probe succeeds, pending deliveries are retried as usual. Replay one to have a probe within 30 seconds.": 请修复目的地或处理器的路由。试投成功后，待处理的投递会照常重试；重放其中一个，可在 30 秒内试投。
  "Fix the destination or the handler's route. Nothing is tried while the handler is paused or suspended.": 请修复目的地或处理器的路由。处理器暂停或暂缓期间不会进行任何尝试。
  "Deliveries to {handler} are suspended until {time}, as its destination asked with Retry-After": 应目的地 Retry-After 的要求，发往 {handler} 的投递暂缓至 {time}
  "Wait. If the destination is ready sooner, resume the handler, which ends the suspension.": 请等待。如果目的地提前就绪，恢复该处理器即可结束暂缓。
  "The handler {handler} was paused by GATEWAY_START_PAUSED. Deliveries waiting: {count}": 处理器 {handler} 因 GATEWAY_START_PAUSED 而暂停，{count} 个投递在等待
  "Redo the decisions that were made after the backup, and dismiss what must not be sent. Then remove the setting and resume the handler.": 请重做备份之后的各项决定，并忽略不应发送的投递。然后删除该配置并恢复处理器。
  "The handler {handler} is paused. Deliveries waiting: {count}": 处理器 {handler} 已暂停，{count} 个投递在等待
  "Resume it when its destination is ready. The audit trail says who paused it, and why.": 目的地就绪后请恢复它。审计记录中有暂停它的人和原因。
  "No node can deliver to {handler}: {*cause}": 没有节点能向 {handler} 投递：{*cause}
  "Give the handler a running route and a destination. Its deliveries wait, and none is lost.": 请为处理器提供正在运行的路由和目的地。它的投递会一直等待，不会丢失。
  "Deliveries waiting for {handler}: {count}, the oldest for {minutes} min": "{count} 个投递在等待 {handler}，最早的已等待 {minutes} 分钟"
  "Deliveries waiting for {handler}, which is paused: {count}, the oldest for {minutes} min": "{count} 个投递在等待已暂停的 {handler}，最早的已等待 {minutes} 分钟"
  "Each delivery says why it waits. If the handler is only slow, raise its concurrency.": 每个投递都注明了等待的原因。如果处理器只是太慢，请调大它的 concurrency。
  "Dead deliveries to {handler}: {count}": 发往 {handler} 的 {count} 个投递已放弃重试
  "Read their errors, fix the cause and replay them. Dismiss one only if you have processed it in another way.": 请查看错误，排除原因后重放。只有已通过其他方式处理过的投递才可以忽略。

  "PingPong cannot be queried: {*cause}": 无法查询 PingPong：{*cause}
  "Fix what the message names. To check the fix, open an awaited order of that kind and choose Query now. This ends when PingPong answers.": 请按提示修正。要验证是否已修好，请打开一个该类型的、等待结果的订单并选择“立即查询”。PingPong 应答后，此问题即消除。
  "Queries of the kind {kind} fail: {*cause}": "{kind} 类型的查询持续失败：{*cause}"
  "They are repeated automatically. If it lasts, check PINGPONG_API_URL and the network, or ask PingPong. Query now on the order tries at once.": 查询会自动重试。如果持续失败，请检查 PINGPONG_API_URL 和网络，或联系 PingPong。在订单上选择“立即查询”可立即尝试。
  "PingPong answered 429, too many calls. Queries wait until {time}, and then go more slowly": PingPong 应答 429（调用过多）。查询暂缓至 {time}，之后会放慢
  "Nothing is lost. If it keeps happening, lower gateway.reconcile.rate.": 不会丢失任何结果。如果反复出现，请调低 gateway.reconcile.rate。
  "Orders that have waited over five minutes for their query: {count}": 等待查询已超过五分钟的订单：{count}
  "Look for a flood of pushes about unregistered orders. If the orders are yours, raise gateway.reconcile.rate as far as PingPong allows.": 请查看是否有大量关于未登记订单的推送。如果这些订单确实是你们的，请在 PingPong 允许的范围内调高 gateway.reconcile.rate。
