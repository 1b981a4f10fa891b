# Requests for a second person's approval.
sources: [dispatch/ApprovalRequests, dispatch/DecideApproval, order/internal/ApprovalNeeded]
phrases:
  "This could let a held notification through, so it needs a second person's approval. Ask for that on the order's page, or by the API's call for this one order": 此操作可能使挂起的通知被投递，因此需要另一人批准。请在订单页面上申请，或调用针对这一个订单的接口
  "There is no request for approval {id}": 审批申请 {id} 不存在
  "You asked for this yourself, so another person must approve it": 这是您自己提出的申请，必须由另一人批准
  "The request has already been approved": 该申请已被批准
  "The request has already been rejected": 该申请已被驳回
  "The order has changed since the request was made, so the request has lapsed. Nothing was done": 申请提出后订单已发生变化，因此申请已失效。未做任何更改
  "Requests that wait for a second person: {count}": 等待另一人批准的申请：{count}
  "Have a person other than the one who asked approve or reject each.": 请由申请人以外的人逐一批准或驳回。
