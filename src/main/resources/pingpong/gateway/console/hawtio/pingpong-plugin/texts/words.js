// The API's states and reasons. English shows them as the manual spells them.
import { language } from '../language.js'

/** @type {Record<string, string>} */
const CHINESE = {
  // Notifications
  ROUTED: '已路由',
  DUPLICATE: '重复',
  INTERIM: '中间状态',
  STALE: '已过时',
  HELD: '已挂起',
  DISMISSED: '已忽略',
  // Reasons for holding
  MISMATCH: '与订单不符',
  UNREGISTERED: '未登记',
  CONFLICT: '相互冲突',
  OUT_OF_ORDER: '顺序不对',
  UNCONFIRMED: '未经确认',
  UNKNOWN_EVENT: '未知事件',
  UNREADABLE: '无法读取',
  UNROUTED: '未能路由',
  // Orders
  AWAITED: '等待结果',
  OVERDUE: '已逾期',
  SETTLED: '已有结果',
  CANCELLED: '已取消',
  DIFFERS: '不一致',
  // Deliveries
  PENDING: '待处理',
  DELIVERED: '已送达',
  DEAD: '已放弃重试',
  // Handlers, polling and nodes
  RUNNING: '运行中',
  PAUSED: '已暂停',
  WAITING: '等待中',
  SILENT: '失联',
  // Queries
  ANSWERED: '已应答',
  FAILED: '失败',
  RATE_LIMITED: '被限流',
  SETUP_FAULT: '配置有误',
}

/** @param {string} name the API may add names, and those are shown as they are */
export function word(name) {
  return (language !== 'en' && CHINESE[name]) || name
}
