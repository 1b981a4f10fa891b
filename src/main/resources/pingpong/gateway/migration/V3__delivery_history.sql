-- An ending of a delivery that a replay, or an acceptance after its dismissal, has since replaced.
CREATE TABLE past_delivery (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    delivery_id  bigint      NOT NULL,
    order_id     bigint      NOT NULL,
    state        text        NOT NULL, -- DELIVERED, DEAD or DISMISSED
    finished_at  timestamptz NOT NULL,
    attempts     integer     NOT NULL,
    replay_count integer     NOT NULL
);
CREATE INDEX past_delivery_by_order ON past_delivery (order_id);
CREATE INDEX past_delivery_done ON past_delivery (finished_at) WHERE state = 'DELIVERED';

ALTER TABLE delivery
    -- Equal to claim while the holder is a node that can record an attempt at a dismissed delivery.
    ADD COLUMN reporting_claim bigint,
    -- An operator asked for a replay since the latest attempt was claimed.
    ADD COLUMN replay_asked boolean NOT NULL DEFAULT false,
    -- An operator chose to send it although the handler has a newer result of its order.
    ADD COLUMN out_of_order boolean NOT NULL DEFAULT false;

-- What a dry run of a bulk replay or a backfill counted, so that the action takes nothing else. Kept for a day.
CREATE TABLE delivery_dry_run (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    as_of     timestamptz NOT NULL,
    choice    text        NOT NULL, -- the action and its filters, but for the end of the period
    period_to timestamptz,
    used      boolean     NOT NULL DEFAULT false,
    counted   text[]      NOT NULL  -- deliveries' ids, or results' order_id/sequence
);

-- The deliveries that one entry of the audit trail acted on.
CREATE TABLE bulk_delivery (
    audit_id    bigint NOT NULL,
    delivery_id bigint NOT NULL,
    order_id    bigint NOT NULL,
    PRIMARY KEY (audit_id, delivery_id)
);
CREATE INDEX bulk_delivery_by_order ON bulk_delivery (order_id);
