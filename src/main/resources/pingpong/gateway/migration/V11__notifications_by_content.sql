-- Finds a notification's twin without reading the order's other holds. Routed ones and duplicates have no content.
-- A query that spells "order_id + 0" cannot be planned on notification_by_order instead.
CREATE INDEX notification_by_content ON notification ((order_id + 0), content, outcome, id) WHERE content IS NOT NULL;
