-- What each node polls. A node of the release before has no row.
CREATE TABLE poller (
    node_id          text PRIMARY KEY,
    kinds            text[] NOT NULL, -- empty: it has no API address
    overdue_after_ms bigint NOT NULL
);

-- One row, which every node changes each second to learn whether it can commit.
CREATE TABLE write_probe (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    written_at timestamptz NOT NULL
);
INSERT INTO write_probe (written_at) VALUES (now());

-- One row: the latest times that the clocks have shown, to notice when one is set back.
CREATE TABLE clock (
    only_row      boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    database_time timestamptz NOT NULL,
    node_time     timestamptz NOT NULL -- of the node whose clock is furthest ahead
);
INSERT INTO clock (database_time, node_time) VALUES ('epoch', 'epoch');
