# The shipped catalogue. Your settings under gateway.kinds add to it, or change it.
gateway:
  kinds:
    va-application:
      event-types: [OPEN_APPLY_VA_RESULT]
      order-no: partner_order_id
      status: order_status
      interim: [PROCESSING]
      results: [SUCCESS, FAILED]
      unregistered: confirm
      fields:
        client_id: {type: text}
        account_no: {path: va_account_info.account_no, personal: true}
        iban: {path: va_account_info.iban, personal: true}
      query:
        path: /v1/mid-open-api/va/create/query
        request: [partner_order_id, client_id]

    kyc:
      event-types: [OPEN_KYC_AUDIT_RESULT]
      order-no: client_id
      status: status
      results: [APPROVED, DECLINED]
      occurrence: finished
      occurrence-is-time: true
      unregistered: deliver
      fields:
        client_id: {type: text}
        partner_user_id: {type: text}

    # The next three are inactive until event-types names the event that PingPong sends for them.
    exchange:
      order-no: partner_order_id
      status: status
      interim: [PROCESSING]
      results: [SUCCESS, FAILED]
      unregistered: hold
      fields:
        client_id: {type: text}
        order_id: {type: text}
        sell_currency: {required-on: [SUCCESS]}
        sell_amount: {type: decimal, currency: sell_currency, required-on: [SUCCESS]}
        buy_currency: {required-on: [SUCCESS]}
        buy_amount: {type: decimal, currency: buy_currency, required-on: [SUCCESS]}
        rate: {type: decimal}
      query:
        path: /v1/mid-open-api/exchange/query
        request: [partner_order_id, client_id]

    transfer:
      order-no: partner_order_id
      status: status
      interim: [PROCESSING]
      results: [SUCCESS, FAILED]
      unregistered: hold
      # The query answers with no amount and no client_id; whether a push has them is not documented.
      fields:
        client_id: {type: text}
        order_id: {type: text}
        currency: {type: text}
        amount: {type: decimal, currency: currency}
      query:
        path: /v1/mid-open-api/transfer/query
        request: [partner_order_id, client_id]

    refund:
      order-no: partner_order_id
      status: status
      interim: [PROCESSING]
      results: [SUCCESS, FAILED]
      unregistered: hold
      fields:
        client_id: {type: text}
        transaction_id: {type: text}
        currency: {required-on: [SUCCESS]}
        amount: {type: decimal, currency: currency, required-on: [SUCCESS]}
      # Not queried until query.path is set.
      query:
        request: [partner_order_id, client_id]
