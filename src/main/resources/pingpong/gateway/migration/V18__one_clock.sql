-- Every stored time comes from here, and is compared with this. The planner inlines it, so it costs nothing. Tests replace it.
CREATE FUNCTION gateway.now() RETURNS timestamptz LANGUAGE sql STABLE PARALLEL SAFE AS 'SELECT statement_timestamp()';

DROP TABLE clock;
ALTER TABLE commit_mark ALTER COLUMN made_at SET DEFAULT gateway.now();
ALTER TABLE audit ALTER COLUMN acted_at SET DEFAULT gateway.now();

-- When each of the two limits on all work of its sort was last set. A time in the future shows that the clock has been set back.
ALTER TABLE handler ADD COLUMN limited_at timestamptz NOT NULL DEFAULT gateway.now();
ALTER TABLE polling ADD COLUMN limited_at timestamptz NOT NULL DEFAULT gateway.now();
