-- Trouble with the second half of a history of 10,000 orders, and 20 orders that still wait for a result.
CREATE TABLE troubled AS SELECT * FROM past WHERE n > 5000;
INSERT INTO gateway.notification (id, received_at, judged_at, source, outcome, reason, order_id, fields)
SELECT place * 10000 + n, at, at, 'PUSH', outcome, 'MISMATCH', n, CASE WHEN outcome <> 'STALE' THEN '{}' END
FROM troubled, unnest('{HELD,DISMISSED,STALE}'::text[]) WITH ORDINALITY AS each (outcome, place);
INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, created_at, fields, message)
SELECT n, 'REFUND', 0, 2, -n, 'PUSH', at, '{}', '{}' FROM troubled;
INSERT INTO gateway.delivery (id, handler, order_id, sequence, created_at, state, queued_at, due_at) OVERRIDING SYSTEM VALUE
SELECT 10000 + n, 'erp', n, 2, at, CASE WHEN n % 2 = 0 THEN 'PENDING' ELSE 'DEAD' END, at, at FROM troubled;
INSERT INTO gateway.past_delivery (delivery_id, order_id, state, finished_at, attempts, replay_count)
SELECT n, n, 'DELIVERED', at, 1, 0 FROM troubled;
INSERT INTO gateway.lookup (order_id, due_at) SELECT n, at FROM troubled WHERE n <= 5020;
UPDATE gateway.orders SET erased_at = now() WHERE id BETWEEN 5001 AND 5005;
UPDATE gateway.delivery SET state = 'DEAD' WHERE id BETWEEN 5001 AND 5020;
INSERT INTO gateway.orders (id, kind, order_no, created_at, expected) OVERRIDING SYSTEM VALUE
SELECT n, 'transfer', n, '2020-02-01Z', '{}' FROM generate_series(10001, 10020) n;
