import { translator } from '../language.js'

export const t = translator({
  'Where the notifications went': '通知的去向',
  'What has arrived since {time}, on all nodes, and where it is now':
    '{time} 以来所有节点收到的通知，以及它们目前所在的位置',
  'Pushes accepted': '已接收的推送',
  'Refused: {refused}': '另有 {refused} 个被拒收',
  'Answers to queries': '查询的应答',
  'Stored, and checked against their orders': '保存，并与订单核对',
  'Not passed on:': '未继续传递：',
  'New results, to the router': '新结果，交给路由器',
  'Handler {name}': '处理器 {name}',
})
