-- Orders, a minute apart, whose results were delivered. Their ids and order numbers are 1, 2, 3 and so on.
DROP TABLE IF EXISTS past;
CREATE TABLE past AS SELECT n, timestamptz '2020-01-01Z' + n * interval '1 minute' AS at FROM generate_series(:first, :last) n;
INSERT INTO gateway.payload (id, received_at, source, body) OVERRIDING SYSTEM VALUE SELECT n, at, 'PUSH', '{}' FROM past;
INSERT INTO gateway.orders (id, kind, order_no, created_at, expected, results) OVERRIDING SYSTEM VALUE
SELECT n, 'transfer', n, at, '{}', 1 FROM past;
INSERT INTO gateway.notification (id, received_at, judged_at, source, outcome, order_id)
SELECT n, at, at, 'PUSH', 'ROUTED', n FROM past;
INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, source, notification_id, created_at, fields, message)
SELECT n, 'SUCCESS', 0, 1, n, 'PUSH', n, at, '{}', '{}' FROM past;
INSERT INTO gateway.delivery (id, handler, order_id, sequence, created_at, state, queued_at, due_at, finished_at)
OVERRIDING SYSTEM VALUE SELECT n, 'erp', n, 1, at, 'DELIVERED', at, at, at FROM past;
INSERT INTO gateway.finding (statement_id, place, order_no, finding, detail) SELECT 1, n, n, 'AGREES', '{}' FROM past;
