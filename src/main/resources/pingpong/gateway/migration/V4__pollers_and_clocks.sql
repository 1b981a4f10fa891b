-- What each node polls. A node of the release before has no row.
CREATE TABLE poller (
    node_id          text PRIMARY KEY,
    kinds            text[] NOT NULL, -- empty: it has no API address
    overdue_after_ms bigint NOT NULL
);
