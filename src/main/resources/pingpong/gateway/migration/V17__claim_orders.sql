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
-- Schema V1 did not record for which version of the order a release was made. One that is still pending ends at its next
-- check, as it does after any change of the order.
UPDATE notification n
SET releases = (SELECT array_agg(coalesce(kept, waived.reason || ' - -'))
                FROM unnest(n.waived) AS waived (reason)
                LEFT JOIN unnest(n.releases) AS releases (kept) ON starts_with(kept, waived.reason || ' '))
WHERE outcome <> 'ROUTED' AND num_nonnulls(waived, releases) > 0;
ALTER TABLE notification DROP COLUMN waived;

DROP TABLE alert;
ALTER TABLE delivery DROP COLUMN reporting_claim;
