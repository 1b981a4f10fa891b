-- Every reason from which it has ever been released. Unlike "waived", this outlasts a release that lapses.
ALTER TABLE notification ADD COLUMN released_as text[];
UPDATE notification SET released_as = waived WHERE outcome = 'HELD' AND waived IS NOT NULL;

-- One request releases all of an order's notifications that were chosen together. The arrays are parallel.
ALTER TABLE approval
    ADD COLUMN notification_ids bigint[] NOT NULL DEFAULT '{}',
    ADD COLUMN hold_keys        text[]   NOT NULL DEFAULT '{}';
UPDATE approval SET notification_ids = ARRAY[notification_id], hold_keys = ARRAY[hold_key]
WHERE notification_id IS NOT NULL;
ALTER TABLE approval DROP COLUMN notification_id, DROP COLUMN hold_key;
