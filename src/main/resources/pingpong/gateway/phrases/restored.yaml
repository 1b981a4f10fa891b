# A database that has gone back.
sources:
  - assessment/internal/RestoreConditions
  - console/api/ResumeApi
phrases:
  "The record may be incomplete from {time} on, so nothing is checked, queried or delivered. {*sign}": 自 {time} 起的记录可能不完整，因此已停止核对、查询和投递。{*sign}
  "The database was restored from a backup": 数据库是从备份恢复的
  "A node started on a reloaded dump, or on another server, that no running node had checked": 有节点启动时，数据库是重新导入的转储或位于另一台服务器，且没有运行中的节点检查过它
  "The database has lost something that a node saw committed": 数据库丢失了某个节点已确认提交的内容
  "After a failover, a node did not confirm in time that it has lost nothing": 故障切换后，有节点未能及时确认自己没有丢失数据
  "Redo the registrations, amendments, cancellations, dismissals and erasures that were made since then, and then resume. Pushes are stored meanwhile.": 请重做此后的登记、修改登记、取消登记、忽略和抹除操作，然后恢复运行。在此期间，推送仍会被保存。
  "the gateway, whose record may be incomplete from {time}": 网关（自 {time} 起的记录可能不完整）
  "The database may have gone back, so the gateway waits until an operator resumes it": 数据库可能已回退，网关正在等待运维人员恢复运行
