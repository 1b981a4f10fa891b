ALTER TABLE notification
    ADD COLUMN msg_digests text,   -- JSON: a digest of each value in a push, by its path; kept while "fields" is
    ADD COLUMN read_before text,   -- JSON: values that an earlier catalogue read in it, and the latest does not
    ADD COLUMN mentions    text[]; -- of a push that cannot be read: every value that could be an order number

UPDATE notification n
SET mentions = ARRAY(
    SELECT DISTINCT word FROM (
        SELECT regexp_split_to_table(encode(body, 'escape'), '["\\]+') FROM payload WHERE id = n.id
        UNION ALL SELECT regexp_split_to_table(encode(body, 'escape'), '["\\:,{}\[\]\s]+') FROM payload WHERE id = n.id
        UNION ALL SELECT likely_order_no
        UNION ALL SELECT order_no FROM orders WHERE id = n.order_id) words (word)
    WHERE length(word) BETWEEN 1 AND 200)
WHERE outcome IN ('HELD', 'DISMISSED') AND reason IN ('UNKNOWN_EVENT', 'UNREADABLE') AND source = 'PUSH';
CREATE INDEX notification_by_mention ON notification USING gin (mentions) WHERE mentions IS NOT NULL;

-- JSON: the same digests, of the first push that brought the result or agreed with it.
ALTER TABLE result ADD COLUMN msg_digests text;

-- The settings from which each event type's keys are made, and were made before a deliberate change.
CREATE TABLE kind_identity (
    event_type  text NOT NULL,
    kind        text NOT NULL,
    order_no    text, -- NULL until a node has started
    occurrence  text NOT NULL DEFAULT '',
    replaced_at timestamptz
);
CREATE UNIQUE INDEX kind_identity_in_use ON kind_identity (event_type) WHERE replaced_at IS NULL;
INSERT INTO kind_identity (event_type, kind)
SELECT DISTINCT ON (event_type) event_type, kind
FROM (SELECT event_type, order_id, created_at FROM result
      UNION ALL SELECT event_type, order_id, judged_at FROM notification WHERE outcome = 'HELD') seen
JOIN orders o ON o.id = order_id
WHERE event_type IS NOT NULL GROUP BY event_type, kind ORDER BY event_type, max(seen.created_at) DESC;

-- Anyone with the secret can make up unregistered orders, so their queries wait behind all others.
ALTER TABLE orders ADD COLUMN query_asked boolean NOT NULL DEFAULT false; -- by an operator, and not yet made
DROP INDEX orders_to_query;
CREATE INDEX orders_to_query ON orders ((expected IS NULL AND NOT query_asked), next_query_at)
    WHERE next_query_at IS NOT NULL;
