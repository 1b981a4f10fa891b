import { translator } from '../language.js'

export const t = translator({
  'Refused in the last 24 hours, on all nodes': '最近 24 小时内所有节点拒收的请求',
  'Nothing was refused.': '没有拒收任何请求。',
  'The latest refusals on this node': '本节点最近拒收的请求',
  'Nothing of a refused request is stored. PingPong resends for about 70 hours, so once the cause is fixed its notifications come automatically. Anyone can send a request: change a setting only to a value that you know to be yours.':
    '被拒收的请求不会保存。PingPong 会在约 70 小时内持续重发，因此原因排除后，通知会自行到达。任何人都能发送请求：修改配置时，只使用您确知属于自己的值。',
  Refusals: '拒收记录',
  'This node has refused nothing since it started.': '本节点启动以来没有拒收任何请求。',
  Time: '时间',
  Reason: '类别',
  Cause: '原因',
  'How to fix it': '解决办法',
})
