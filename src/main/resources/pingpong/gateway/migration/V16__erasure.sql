-- A dismissed notification that has no order is read once, to see whether it names an order that has been erased.
ALTER TABLE notification ADD COLUMN erasure_checked boolean NOT NULL DEFAULT false;
CREATE INDEX notification_to_check_for_erasure ON notification (id)
    WHERE order_id IS NULL AND outcome = 'DISMISSED' AND NOT erasure_checked;
