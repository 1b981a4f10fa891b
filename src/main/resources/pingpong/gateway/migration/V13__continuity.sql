-- One row that is never changed. Loading a dump writes it anew, which gives it another xmin.
CREATE TABLE origin (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row)
);
INSERT INTO origin DEFAULT VALUES;

-- One row: where the data was last found, and whether some of it may be missing.
CREATE TABLE continuity (
    only_row        boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    place           text,                 -- as place() gave it; null until the first node has looked
    server          timestamptz,          -- when PostgreSQL started
    restore_mark    text,                 -- the last one that the command restore left
    complete_until  timestamptz NOT NULL, -- the last moment that is known from before the place or the server changed
    awaited_since   timestamptz,          -- while nodes have yet to vouch for a new place
    restored_at     timestamptz,          -- this and the next two are set while the condition RESTORED holds
    cause           text,
    incomplete_from timestamptz
);
INSERT INTO continuity (complete_until) VALUES (now());

-- Where and when each node last checked that its commits are there.
CREATE TABLE witness (
    node    text PRIMARY KEY,
    place   text NOT NULL,
    server  timestamptz NOT NULL,
    seen_at timestamptz NOT NULL,
    running boolean NOT NULL, -- false once it has shut down
    awaited boolean NOT NULL  -- it has yet to vouch for a new place
);

-- A row for each recent commit, which the node that made it remembers.
CREATE TABLE commit_mark (
    id      uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    made_at timestamptz NOT NULL DEFAULT now()
);

-- The cluster, its timeline, the database, the loading of its rows, and the last restore. Any user may read them all.
CREATE FUNCTION place() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN concat_ws(' ',
        (pg_control_system()).system_identifier,
        left(pg_walfile_name(pg_current_wal_lsn()), 8),
        (SELECT oid FROM pg_database WHERE datname = current_database()),
        (SELECT xmin FROM gateway.origin),
        current_setting('pingpong.restored', true));
END $$;

-- A commit that changes nothing needs no mark, and one that does not wait for the disk is meant to be expendable.
CREATE FUNCTION mark_commit() RETURNS uuid LANGUAGE plpgsql AS $$
DECLARE
    mark uuid;
BEGIN
    IF pg_current_xact_id_if_assigned() IS NOT NULL AND current_setting('synchronous_commit') <> 'off' THEN
        INSERT INTO gateway.commit_mark DEFAULT VALUES RETURNING id INTO mark;
    END IF;
    RETURN mark;
END $$;

-- Whether the calling node has checked this very run of this server, and nothing is known or feared to be missing.
CREATE FUNCTION may_work() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM gateway.continuity c JOIN gateway.witness w USING (place)
        WHERE w.node = current_setting('pingpong.node', true) AND w.server = pg_postmaster_start_time()
          AND place = (SELECT gateway.place()) AND c.awaited_since IS NULL AND c.restored_at IS NULL);
END $$;
