-- Work for an order that is locked, or costly to judge, is set aside so that it delays no other order. Its due_at is
-- put off, so a node of the release before takes it only if no newer node has done so by then.
ALTER TABLE inbox
    ADD COLUMN aside_kind     text,
    ADD COLUMN aside_order_no text,
    ADD COLUMN waiting_since  timestamptz; -- its due_at before that
CREATE INDEX inbox_set_aside ON inbox (aside_order_no, aside_kind, notification_id) WHERE aside_kind IS NOT NULL;
