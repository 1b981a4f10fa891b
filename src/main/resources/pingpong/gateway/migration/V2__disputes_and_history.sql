-- Only additions, with no new outcome or hold reason, so that a node of the release before keeps working.

ALTER TABLE orders
    ADD COLUMN revision    integer NOT NULL DEFAULT 0,     -- raised by every change of the registration
    ADD COLUMN withdrawn   text,                           -- JSON: the registered fields, while it is cancelled
    ADD COLUMN earlier     text,                           -- JSON: registrations that the role register has replaced
    ADD COLUMN erased_at   timestamptz,
    ADD COLUMN erase_again boolean NOT NULL DEFAULT false; -- something has arrived since it was erased
CREATE INDEX orders_to_erase ON orders (id) WHERE erase_again;

-- The audit trail has what a cancelled order was registered with, unless the entry was too long and was cut.
UPDATE orders o SET withdrawn = substr(a.subject, length('order ' || o.kind || '/' || o.order_no || ' with ') + 1)
FROM (SELECT DISTINCT ON (order_id) order_id, subject FROM audit WHERE action = 'cancel' ORDER BY order_id, id DESC) a
WHERE o.id = a.order_id AND o.expected IS NULL AND o.cancelled_at IS NOT NULL AND a.subject LIKE '% with {%}';

ALTER TABLE result
    ADD COLUMN released boolean, -- NULL: see the message, or the notification's waived
    ADD COLUMN warning  text;    -- it was pushed without a registered amount
CREATE INDEX result_with_warning ON result (order_id) WHERE warning IS NOT NULL;

-- "fields" and "content" are kept for interim and dismissed notifications too, since disputes are worked out from them.
ALTER TABLE notification
    ADD COLUMN occurrence numeric,
    ADD COLUMN read_by    text,    -- fingerprint of the catalogue that read status, occurrence and fields
    ADD COLUMN cause      text,    -- tells apart the holds that share a reason
    ADD COLUMN releases   text[],  -- for each of "waived": the hold that was shown, and the order's version
    ADD COLUMN erased_at  timestamptz;
CREATE INDEX notification_erased ON notification (content) WHERE erased_at IS NOT NULL AND order_id IS NULL;

-- A node judges an order's earlier notifications even if another has taken them. A node of the release before does
-- not look whether that has happened, and would call the notification that brought the result a duplicate.
CREATE FUNCTION skip_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TRIGGER routed_is_final BEFORE UPDATE OF outcome ON notification
    FOR EACH ROW WHEN (OLD.outcome = 'ROUTED' AND NEW.outcome <> 'ROUTED') EXECUTE FUNCTION skip_row();

-- What happened to an order and would otherwise be overwritten.
CREATE TABLE order_event (
    id              bigint GENERATED ALWAYS AS IDENTITY,
    order_id        bigint      NOT NULL,
    happened_at     timestamptz NOT NULL,
    type            text        NOT NULL,
    actor           text,
    label           text,   -- how it was registered, an imported status, or a hold's reason
    old_fields      text,   -- JSON
    new_fields      text,   -- JSON
    notification_id bigint,
    detail          text,   -- a hold's cause in plain words
    PRIMARY KEY (order_id, id)
);

-- Several statements set the mark, on nodes of either release, and each result or amendment clears it.
CREATE FUNCTION keep_overdue_mark() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO gateway.order_event (order_id, happened_at, type) VALUES (OLD.id, OLD.overdue_at, 'OVERDUE');
    RETURN NULL;
END $$;
CREATE TRIGGER overdue_mark_cleared AFTER UPDATE OF overdue_at ON orders
    FOR EACH ROW WHEN (OLD.overdue_at IS NOT NULL AND NEW.overdue_at IS NULL) EXECUTE FUNCTION keep_overdue_mark();

-- What a dry run of a bulk action counted, so that the action takes nothing else. Kept for a day.
CREATE TABLE dry_run (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    as_of     timestamptz NOT NULL,
    actor     text        NOT NULL,
    choice    text        NOT NULL, -- the action and its filters, but for the end of the period
    period_to timestamptz,
    used      boolean     NOT NULL DEFAULT false,
    counted   text        NOT NULL  -- JSON: each notification's id, with its hold and its order's version
);

-- The notifications that a bulk action took. Kept for a week.
CREATE TABLE bulk_hold (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    acted_at timestamptz NOT NULL,
    taken    bigint[]    NOT NULL
);

-- Every fingerprint of catalogue and routes that a node has run. A higher id is newer.
CREATE TABLE rule_set (
    id    bigint GENERATED ALWAYS AS IDENTITY,
    rules text PRIMARY KEY
);
ALTER TABLE node ADD COLUMN looks_up boolean NOT NULL DEFAULT false; -- it has direct:lookup-order

-- One row: the PingPong application whose results this database holds.
CREATE TABLE application (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    app_id   text NOT NULL
);
INSERT INTO application (app_id)
SELECT app_id FROM (SELECT substring(signature FROM '(?i)keyId="([^"]+)"') AS app_id FROM payload
                    WHERE signature IS NOT NULL ORDER BY id DESC LIMIT 1) latest
WHERE app_id IS NOT NULL;
