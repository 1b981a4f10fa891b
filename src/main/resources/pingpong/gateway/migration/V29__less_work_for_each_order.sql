-- One index of the pending deliveries serves the claims, which pass over the parked ones, and the counts.
DROP INDEX delivery_due, delivery_ready;
CREATE INDEX delivery_pending ON delivery (handler, parked, due_at, id) WHERE state = 'PENDING';

-- ANALYZE reads 300 rows for each step of a table's finest histogram, and does so whenever a tenth of the table has changed.
-- The statements on these tables choose an index by key or by period, for which a coarse one is enough.
DO $$
DECLARE
    part record;
BEGIN
    FOR part IN SELECT attrelid::regclass AS relation, attname FROM pg_attribute
                WHERE attrelid = ANY ('{payload, inbox, notification, orders, order_event, result, delivery}'::regclass[])
                  AND attnum > 0 AND NOT attisdropped LOOP
        EXECUTE format('ALTER TABLE %s ALTER COLUMN %I SET STATISTICS 10', part.relation, part.attname);
    END LOOP;
END $$;
ALTER INDEX orders_to_query ALTER COLUMN 1 SET STATISTICS 10;
ALTER INDEX orders_by_reference ALTER COLUMN 1 SET STATISTICS 10;

-- The first unreadable push that has an order's number in it. Only a bitmap scan can read notification_by_mention, and the
-- checks' connections turn those off. "+ 0" keeps the planner from looking for the smallest id along the primary key.
CREATE FUNCTION first_mention(order_no text, apart_from bigint[]) RETURNS bigint LANGUAGE sql STABLE
SET enable_bitmapscan = on SET enable_seqscan = off
AS 'SELECT min(id + 0) FROM gateway.notification WHERE mentions @> ARRAY[order_no] AND id <> ALL (apart_from)';
