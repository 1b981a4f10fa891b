-- The trace that its judging and its attempts join, in the W3C form. NULL if it arrived while tracing was off.
ALTER TABLE payload ADD COLUMN traceparent text;

-- A delivery that waits for an earlier one of its order is parked, so that no claim has to pass over it. Each parked
-- delivery has an earlier, unfinished one with wakes_next. A node of the release before ignores both columns.
ALTER TABLE delivery
    ADD COLUMN parked     boolean NOT NULL DEFAULT false,
    ADD COLUMN wakes_next boolean NOT NULL DEFAULT false;

-- A query that spells its condition like this cannot be planned on delivery_due, which holds the parked rows too.
CREATE INDEX delivery_ready ON delivery (handler, due_at, id) WHERE CASE WHEN NOT parked THEN state END = 'PENDING';

-- It is a trigger because a node of either release may finish the earlier delivery. Only the next one is woken, and that
-- one wakes its successor in turn.
CREATE FUNCTION wake_next_delivery() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    UPDATE gateway.delivery SET parked = false, wakes_next = false WHERE id = NEW.id;
    UPDATE gateway.delivery SET parked = false, wakes_next = true
    WHERE id = (SELECT id FROM gateway.delivery
                WHERE order_id = NEW.order_id AND handler = NEW.handler AND sequence > NEW.sequence AND parked
                ORDER BY sequence LIMIT 1 FOR UPDATE);
    RETURN NULL;
END $$;
CREATE TRIGGER delivery_finished AFTER UPDATE OF state ON delivery
    FOR EACH ROW WHEN ((NEW.parked OR NEW.wakes_next) AND NEW.state IN ('DELIVERED', 'DISMISSED'))
    EXECUTE FUNCTION wake_next_delivery();
