import { translator } from '../language.js'

export const t = translator({
  Overview: '概览',
  Orders: '订单',
  Held: '挂起',
  Deliveries: '投递',
  Refused: '拒收',
  Audit: '审计',
  'The gateway does not answer': '网关没有应答',
  'The gateway answered {status}': '网关返回了 {status}',
  '{count} s': '{count} 秒',
  '{count} min': '{count} 分钟',
  '{count} h': '{count} 小时',
  '{count} days': '{count} 天',
})
