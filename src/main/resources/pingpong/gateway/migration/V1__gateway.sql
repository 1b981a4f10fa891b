-- Everything lives in the schema "gateway", with a Flyway history of its own.
-- JSON is kept as text: jsonb refuses U+0000 and rewrites numbers. The busy tables carry no foreign
-- keys: their rows are written together in one transaction, and what they refer to is never deleted.

-- What arrived, byte for byte. Written before the answer, never changed; retention deletes the row.
CREATE TABLE payload (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    received_at timestamptz NOT NULL,
    source      text        NOT NULL, -- PUSH or QUERY
    body        bytea       NOT NULL,
    -- A push: the text that was signed, the Signature header, and which secret's key fitted.
    signed_text text,
    signature   text,
    secret      text,
    -- A query's answer: the order that was asked about.
    asked_kind     text,
    asked_order_no text
);

-- Work for judging. Judging again is one more row here, so asking for it never waits for a lock.
CREATE TABLE inbox (
    id              bigint GENERATED ALWAYS AS IDENTITY,
    due_at          timestamptz NOT NULL,
    notification_id bigint      NOT NULL, -- a payload's id
    again           boolean     NOT NULL DEFAULT false,
    looked_up       boolean     NOT NULL DEFAULT false,
    PRIMARY KEY (due_at, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_truncate = false);

-- What became of a payload, under the same id. Written when it is first judged.
CREATE TABLE notification (
    id          bigint PRIMARY KEY,
    received_at timestamptz NOT NULL,
    judged_at   timestamptz NOT NULL,
    source      text        NOT NULL,
    outcome     text        NOT NULL, -- ROUTED, DUPLICATE, INTERIM, STALE, HELD, DISMISSED; PENDING during a look-up
    reason      text,                 -- why it is, or was when dismissed, HELD
    event_type  text,
    order_id    bigint,
    status      text,
    -- The rest is set while it is held.
    detail      text,    -- the cause in plain words
    differences text,    -- JSON: [{"field", "expected", "received"}]
    fields      text,    -- JSON: the kind's fields as received
    releasable  boolean NOT NULL DEFAULT false,
    content     text,    -- digest of what it says, to know the same hold again
    rules       text,    -- fingerprint of the catalogue and routes that held it
    waived      text[]   -- the checks that operators have waived
);
CREATE INDEX notification_by_time ON notification (received_at, id);
CREATE INDEX notification_by_order ON notification (order_id);
CREATE INDEX notification_unrouted ON notification (outcome, received_at, id) WHERE outcome <> 'ROUTED';
CREATE INDEX notification_held ON notification (reason, received_at, id) WHERE outcome = 'HELD';

-- One row for each order that was registered or reported on. Its row lock guards all that concerns it.
CREATE TABLE orders (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind          text        NOT NULL,
    order_no      text        NOT NULL,
    created_at    timestamptz NOT NULL,
    client_id     text,
    expected      text,        -- JSON: the registered fields; NULL if not registered, or cancelled
    registered_at timestamptz,
    placed_at     timestamptz,
    cancelled_at  timestamptz,
    status        text,        -- the latest result's, or a newer interim one
    results       integer     NOT NULL DEFAULT 0,
    next_query_at timestamptz, -- NULL: no query is wanted
    queries       integer     NOT NULL DEFAULT 0,
    query_lease   timestamptz, -- a node is asking about it until then; by the database's clock
    overdue_at    timestamptz, -- marked for a person: no result came in time
    UNIQUE (order_no, kind)
) WITH (fillfactor = 80);
CREATE INDEX orders_by_time ON orders (created_at, id);
CREATE INDEX orders_by_client ON orders (client_id, created_at, id) WHERE client_id IS NOT NULL;
-- For the console. Its collation keeps it from a look-up by key, whose plan may be made while the table is empty.
CREATE INDEX orders_by_kind ON orders (kind COLLATE "C", created_at, id);
CREATE INDEX orders_unexpected ON orders (created_at, id) WHERE expected IS NULL AND results = 0;
CREATE INDEX orders_to_query ON orders (next_query_at) WHERE next_query_at IS NOT NULL;
CREATE INDEX orders_awaited ON orders (placed_at) WHERE expected IS NOT NULL AND results = 0;
CREATE INDEX orders_overdue ON orders (overdue_at) WHERE overdue_at IS NOT NULL;

-- The primary key is the idempotency key. Rows are never deleted.
CREATE TABLE result (
    order_id        bigint      NOT NULL,
    status          text        NOT NULL,
    occurrence      numeric     NOT NULL, -- 0 where the kind has none
    sequence        integer     NOT NULL,
    event_id        text        NOT NULL,
    event_type      text,                 -- NULL for IMPORT
    source          text        NOT NULL, -- PUSH, QUERY, or IMPORT for one processed elsewhere
    notification_id bigint,
    created_at      timestamptz NOT NULL,
    fields          text        NOT NULL, -- JSON
    message         text,                 -- the handlers' JSON; NULL once purged, and for IMPORT
    PRIMARY KEY (order_id, status, occurrence)
);
CREATE INDEX result_by_time ON result USING brin (created_at) WITH (autosummarize = on);

CREATE TABLE delivery (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    handler      text        NOT NULL,
    order_id     bigint      NOT NULL,
    sequence     integer     NOT NULL, -- with order_id, names the result
    created_at   timestamptz NOT NULL,
    state        text        NOT NULL DEFAULT 'PENDING', -- PENDING, DELIVERED, DEAD, DISMISSED
    queued_at    timestamptz NOT NULL, -- created, or last replayed
    due_at       timestamptz NOT NULL,
    attempts     integer     NOT NULL DEFAULT 0,
    waited_ms    bigint      NOT NULL DEFAULT 0, -- back-off so far, so that a pause spends none of its time
    replay_count integer     NOT NULL DEFAULT 0,
    claim        bigint      NOT NULL DEFAULT 0, -- raised by every change of hands; only the latest holder may write
    leased_until timestamptz,                    -- by the database's clock
    finished_at  timestamptz,
    last_error   text,
    UNIQUE (order_id, handler, sequence)
) WITH (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX delivery_due ON delivery (handler, due_at, id) WHERE state = 'PENDING';
CREATE INDEX delivery_by_time ON delivery (created_at, id);
CREATE INDEX delivery_by_handler ON delivery (handler COLLATE "C", created_at, id); -- see orders_by_kind
CREATE INDEX delivery_done ON delivery (finished_at) WHERE state = 'DELIVERED';
CREATE INDEX delivery_set_aside ON delivery (state, created_at, id) WHERE state IN ('DEAD', 'DISMISSED');

CREATE TABLE failed_attempt (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    delivery_id bigint      NOT NULL,
    attempt     integer     NOT NULL,
    failed_at   timestamptz NOT NULL,
    error       text        NOT NULL
);
CREATE INDEX failed_attempt_by_delivery ON failed_attempt (delivery_id);

CREATE TABLE handler (
    name       text PRIMARY KEY,
    paused     boolean NOT NULL DEFAULT false,
    not_before timestamptz -- its rate limit, or its destination's Retry-After; by the database's clock
);

-- Unregistered orders that direct:lookup-order is to be asked about.
CREATE TABLE lookup (
    order_id bigint PRIMARY KEY REFERENCES orders,
    due_at   timestamptz NOT NULL,
    attempts integer     NOT NULL DEFAULT 0
);
CREATE INDEX lookup_due ON lookup (due_at);

-- Queries to PingPong. A run of equal answers is one row, counted in "times".
CREATE TABLE query (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    order_id        bigint      NOT NULL REFERENCES orders,
    first_at        timestamptz NOT NULL,
    last_at         timestamptz NOT NULL,
    times           integer     NOT NULL DEFAULT 1,
    outcome         text        NOT NULL, -- ANSWERED, NO_SUCH_ORDER, RATE_LIMITED, SETUP_FAULT, FAILED
    detail          text,                 -- the status answered, or the fault in plain words
    notification_id bigint                -- the stored answer
);
CREATE INDEX query_by_order ON query (order_id, id);

-- One row: what the nodes share in talking to PingPong.
CREATE TABLE polling (
    only_row         boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- The cluster's rate limit, by the database's clock.
    not_before       timestamptz,
    paused_until     timestamptz, -- after a 429, or a failure to get a token
    slowed_until     timestamptz, -- until then the rate is divided by slowdown
    slowdown         integer NOT NULL DEFAULT 1,
    last_answer_at   timestamptz,
    setup_fault      text,        -- a refusal, such as 403 or 404, that no answer has followed
    setup_fault_at   timestamptz,
    setup_fault_kind text         -- only an answer for this kind ends it; NULL: any answer does
);
INSERT INTO polling DEFAULT VALUES;

-- One row: the token that the nodes share. Its lock is held while a new one is fetched.
CREATE TABLE access_token (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    token      bytea,
    issued_for text, -- the app id and the API's address
    renew_at   timestamptz,
    expires_at timestamptz
);
INSERT INTO access_token DEFAULT VALUES;

CREATE TABLE node (
    id           text PRIMARY KEY,
    host         text        NOT NULL,
    started_at   timestamptz NOT NULL,
    seen_at      timestamptz NOT NULL, -- by the database's clock
    rules        text        NOT NULL, -- fingerprint of its catalogue and routes
    reload_error text                  -- why its latest edit of the routes was not applied
);

-- How many requests were refused. Nothing of them is stored.
CREATE TABLE refusal_count (
    minute  timestamptz NOT NULL,
    reason  text        NOT NULL,
    refused bigint      NOT NULL,
    PRIMARY KEY (minute, reason)
);

-- Who did what, when and why.
CREATE TABLE audit (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    acted_at timestamptz NOT NULL,
    actor    text        NOT NULL,
    action   text        NOT NULL,
    subject  text        NOT NULL,
    order_id bigint,
    reason   text
);
CREATE INDEX audit_by_time ON audit (acted_at, id);
CREATE INDEX audit_by_order ON audit (order_id) WHERE order_id IS NOT NULL;

-- What direct:alert was last told of each alert.
CREATE TABLE alert (
    name    text        NOT NULL,
    subject text        NOT NULL,
    count   bigint      NOT NULL, -- 0: resolved
    told_at timestamptz NOT NULL,
    PRIMARY KEY (name, subject)
);
