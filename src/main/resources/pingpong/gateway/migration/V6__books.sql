-- Reports read a period in order, a page at a time. Retention rewrites old rows, which blurs a BRIN index.
DROP INDEX result_by_time;
CREATE INDEX result_by_time ON result (created_at, order_id, sequence);
CREATE INDEX notification_released ON notification (order_id) WHERE waived IS NOT NULL;
CREATE INDEX orders_erased ON orders (erased_at) WHERE erased_at IS NOT NULL;

-- A file that was compared with the results of a period. The file itself is not kept.
CREATE TABLE statement (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    created_at timestamptz NOT NULL,
    kind       text        NOT NULL,
    summary    text        NOT NULL, -- JSON: what was asked, the mapping and the counts
    purged_at  timestamptz,          -- retention has begun to remove its findings
    emptied    boolean     NOT NULL DEFAULT false
);
CREATE INDEX statement_to_purge ON statement (created_at) WHERE NOT emptied;

CREATE TABLE finding (
    statement_id bigint  NOT NULL,
    place        integer NOT NULL, -- in the order of the file; results that it lacks come last
    finding      text    NOT NULL,
    order_no     text,
    detail       text    NOT NULL, -- JSON
    PRIMARY KEY (statement_id, place)
);
CREATE INDEX finding_to_explain ON finding (statement_id, finding, place) WHERE finding <> 'AGREES';
CREATE INDEX finding_by_order ON finding (order_no);
