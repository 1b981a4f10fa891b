-- JSON: the team's own references, such as a shop's id. They are printable text, so jsonb takes them.
ALTER TABLE orders ADD COLUMN refs text;
CREATE INDEX orders_by_reference ON orders USING gin (jsonb_path_query_array(refs::jsonb, '$.*')) WHERE refs IS NOT NULL;

-- For an unknown event type: what looks like its order number, so that the order's page can point to it.
ALTER TABLE notification ADD COLUMN likely_order_no text;
CREATE INDEX notification_by_likely_order ON notification (likely_order_no) WHERE likely_order_no IS NOT NULL;

-- A release or a change of a registration that waits for a second person, or did.
CREATE TABLE approval (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    order_id        bigint      NOT NULL,
    version         text        NOT NULL, -- of the order, as the first person saw it
    action          text        NOT NULL, -- RELEASE, AMEND or REGISTER
    notification_id bigint,               -- the one to release
    hold_key        text,                 -- and its hold
    proposal        text,                 -- JSON: the new registration; NULL once erased
    shown           text,                 -- JSON: the registration, holds and disputes of that version; NULL once erased
    requested_at    timestamptz NOT NULL,
    requested_by    text        NOT NULL,
    reason          text,
    state           text        NOT NULL, -- WAITING, APPROVED, REJECTED, LAPSED
    decided_at      timestamptz,
    decided_by      text,
    decision_reason text
);
CREATE INDEX approval_by_time ON approval (requested_at, id);
CREATE INDEX approval_by_order ON approval (order_id);
CREATE INDEX approval_waiting ON approval (requested_at, id) WHERE state = 'WAITING';
