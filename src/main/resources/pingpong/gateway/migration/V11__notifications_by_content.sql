-- Finds a notification's twin without reading the order's other holds. Routed ones and duplicates have no content.
CREATE INDEX notification_by_content ON notification (order_id, content, outcome, id) WHERE content IS NOT NULL;
