-- Each row of the inbox has its order's key. One with no notification asks for the order's holds to be checked again.
UPDATE inbox SET due_at = waiting_since WHERE waiting_since IS NOT NULL;
ALTER TABLE inbox
    DROP COLUMN aside_kind,
    DROP COLUMN aside_order_no,
    DROP COLUMN waiting_since,
    ALTER COLUMN notification_id DROP NOT NULL,
    ADD COLUMN kind     text    NOT NULL DEFAULT '',    -- this and the next are empty if no order can be read
    ADD COLUMN order_no text    NOT NULL DEFAULT '',
    ADD COLUMN keyed_by text    NOT NULL DEFAULT '',    -- fingerprint of the catalogue that read the key
    ADD COLUMN bytes    integer NOT NULL DEFAULT 0,     -- of the payload
    ADD COLUMN costly   boolean NOT NULL DEFAULT false, -- its order gets a transaction to itself
    DROP CONSTRAINT inbox_pkey,
    ADD PRIMARY KEY (costly, due_at, id);
UPDATE inbox SET bytes = octet_length(body) FROM payload WHERE payload.id = notification_id;
CREATE INDEX inbox_by_order ON inbox (keyed_by, order_no, kind, id);

ALTER TABLE node ADD COLUMN judging boolean NOT NULL DEFAULT false; -- its gateway-dispatch and its router run
DROP TABLE rule_set;
DROP INDEX notification_by_content;
DROP TRIGGER routed_is_final ON notification;
DROP FUNCTION skip_row();

-- "releases" is now the only record of what was waived. Each is a hold's reason, its key and the order's version.
UPDATE result r SET released = EXISTS (SELECT FROM notification WHERE id = r.notification_id AND waived IS NOT NULL)
WHERE released IS NULL;
ALTER TABLE result ALTER COLUMN released SET DEFAULT false, ALTER COLUMN released SET NOT NULL;
UPDATE notification SET releases = ARRAY(SELECT unnest(waived) || ' - -') WHERE outcome = 'ROUTED' AND waived IS NOT NULL;
UPDATE notification
SET releases = (SELECT array_agg(one) FROM unnest(releases) one WHERE split_part(one, ' ', 1) = ANY (waived))
WHERE outcome <> 'ROUTED' AND releases IS NOT NULL;
-- Schema V1 recorded only the reason. That stands for the hold which is stored beside it, and for the order as it is now.
-- If the next check finds another hold or another version, the release ends, as it does after any change of the order.
CREATE FUNCTION short_digest(text) RETURNS text RETURN left(encode(sha256(convert_to($1, 'UTF8')), 'hex'), 16);
UPDATE notification n
SET releases = n.releases || concat_ws(' ',
    reason,
    short_digest(concat(reason, E'\n', cause, E'\n', coalesce(differences, '[]'))),
    short_digest(format('[%s,%s,%s,%s,%s]', o.revision, (o.cancelled_at IS NOT NULL)::text,
        coalesce(o.expected, o.withdrawn, '{}'), o.results,
        array_to_json(ARRAY(
            SELECT DISTINCT format('Scope[status=%s, occurrence=%s] %s %s', d.status, coalesce(d.occurrence, 0),
                                   one ->> 'field', one ->> 'received') COLLATE "C"
            FROM notification d, json_array_elements(replace(replace(d.differences, '\\', '__'), '\u', '\\u')::json) one
            WHERE d.order_id = o.id AND d.outcome IN ('HELD', 'DISMISSED') AND one ->> 'received' IS NOT NULL ORDER BY 1)))))
FROM orders o
WHERE o.id = n.order_id AND outcome = 'HELD' AND reason = ANY (waived)
  AND NOT EXISTS (SELECT FROM unnest(n.releases) one WHERE starts_with(one, reason || ' '));
DROP FUNCTION short_digest;
ALTER TABLE notification DROP COLUMN waived;

DROP TABLE alert;
ALTER TABLE delivery DROP COLUMN reporting_claim;
