# Books each successful exchange exactly once. Both statements and the delivery are committed together, or not at all.
#   Router:    - to: handler:ledger
# Create these tables in the gateway's database:
#   CREATE TABLE ledger_entry (event_id text PRIMARY KEY, order_no text NOT NULL, amount numeric NOT NULL);
#   CREATE TABLE balance (client_id text, currency text, amount numeric NOT NULL, PRIMARY KEY (client_id, currency));
- route:
    id: ledger
    description: Book exchanges in SQL, exactly once
    from:
      uri: handler:ledger?transacted=true
      steps:
        - filter:
            id: ledger-succeeded
            description: Did the exchange succeed?
            simple: "${header.orderKind} == 'exchange' && ${header.orderStatus} == 'SUCCESS'"
            steps:
              - unmarshal:
                  id: ledger-read
                  description: Read the JSON
                  json:
                    enableFeatures: USE_BIG_DECIMAL_FOR_FLOATS
              # ":#" binds a value as a parameter. Never put a value into the statement's text with toD.
              - to:
                  id: ledger-enter
                  description: Enter it, unless it was booked before an operator's replay
                  uri: >-
                    sql:INSERT INTO ledger_entry (event_id, order_no, amount)
                    VALUES (:#eventId, :#orderNo, CAST(:#${body[fields][buy_amount]} AS numeric))
                    ON CONFLICT DO NOTHING
              - filter:
                  id: ledger-is-new
                  description: Was it entered?
                  simple: "${header.CamelSqlUpdateCount} == 1"
                  steps:
                    - to:
                        id: ledger-credit
                        description: Credit the client
                        uri: >-
                          sql:INSERT INTO balance (client_id, currency, amount)
                          VALUES (:#${body[fields][client_id]}, :#${body[fields][buy_currency]},
                          CAST(:#${body[fields][buy_amount]} AS numeric))
                          ON CONFLICT (client_id, currency) DO UPDATE SET amount = balance.amount + excluded.amount
