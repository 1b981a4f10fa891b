-- What the assessment needs to know and no other table records.

ALTER TABLE handler
    ADD COLUMN paused_at       timestamptz,
    ADD COLUMN paused_at_start boolean NOT NULL DEFAULT false, -- by GATEWAY_START_PAUSED
    ADD COLUMN suspended       boolean NOT NULL DEFAULT false, -- not_before comes from Retry-After
    ADD COLUMN ready_at        timestamptz,                    -- some node could make attempts; by the database's clock
    ADD COLUMN failing_since   timestamptz,
    ADD COLUMN failed_at       timestamptz,
    ADD COLUMN failed_delivery bigint,                         -- it has the error, so that erasure takes that
    ADD COLUMN recovered       boolean NOT NULL DEFAULT true,  -- a delivery has succeeded since failed_at
    ADD COLUMN probed          boolean NOT NULL DEFAULT false;

ALTER TABLE node ADD COLUMN stopped_routes text[] NOT NULL DEFAULT '{}';

-- Of the refused requests, those that may have come from PingPong. NULL in a row that only the release before wrote.
ALTER TABLE refusal_count
    ADD COLUMN signed    bigint,
    ADD COLUMN signed_at timestamptz[]; -- the times of the latest few

-- The latest failure of each kind's queries. The order's query has the cause, so that erasure takes that.
CREATE TABLE query_failure (
    kind          text PRIMARY KEY,
    order_id      bigint      NOT NULL,
    failing_since timestamptz NOT NULL,
    failed_at     timestamptz NOT NULL,
    recovered     boolean     NOT NULL -- a query has been answered since failed_at
);

-- Each kind's latest registered orders with a result. For its collation, see orders_by_kind.
CREATE INDEX orders_settled ON orders (kind COLLATE "C", id) WHERE expected IS NOT NULL AND results > 0;

-- What direct:alert was last told of each alert. The table "alert" stays for nodes of the release before, which would
-- report as resolved every alert there that they do not know.
CREATE TABLE alert_state (
    name       text        NOT NULL,
    subject    text        NOT NULL,
    count      bigint      NOT NULL DEFAULT 0, -- 0: resolved, or not yet told
    told_at    timestamptz NOT NULL DEFAULT '-infinity',
    not_before timestamptz,                    -- a node is sending it, or that failed; by the database's clock
    failures   integer     NOT NULL DEFAULT 0,
    failure    text,
    PRIMARY KEY (name, subject)
);
INSERT INTO alert_state (name, subject, count, told_at) SELECT name, subject, count, told_at FROM alert;
