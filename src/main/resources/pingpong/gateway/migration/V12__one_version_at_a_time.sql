-- A node of an older schema, such as one that was frozen or cut off during a migration, can write nothing that counts.
-- Each connection of a node states its newest migration in gateway.schema_version. One that states none is taken for a
-- person's, unless it has a node's name or does what only a node does. The name alone would not do: a URL can replace it.
CREATE FUNCTION refuse_older_node() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    stated    integer := nullif(current_setting('gateway.schema_version', true), '');
    installed integer;
BEGIN
    IF stated IS NOT NULL OR TG_NARGS > 0 OR current_setting('application_name') ~ '^pingpong-gateway (?!routes$)' THEN
        SELECT version INTO installed FROM gateway.flyway_schema_history
        WHERE version IS NOT NULL ORDER BY installed_rank DESC LIMIT 1;
        IF coalesce(stated, 0) < installed THEN
            RAISE 'A newer version of the gateway has upgraded this database to schema %. Replace this node with that version',
                installed USING ERRCODE = 'object_not_in_prerequisite_state';
        END IF;
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY '{payload,inbox,orders,notification,result,delivery,handler,approval,node,write_probe}'::text[] LOOP
        EXECUTE format('CREATE TRIGGER one_version BEFORE INSERT OR UPDATE OR DELETE ON %I EXECUTE FUNCTION refuse_older_node()',
                       guarded);
    END LOOP;
END $$;
CREATE TRIGGER one_version_judges BEFORE DELETE ON inbox EXECUTE FUNCTION refuse_older_node('only a node');
CREATE TRIGGER one_version_delivers BEFORE UPDATE OF claim ON delivery EXECUTE FUNCTION refuse_older_node('only a node');

-- About how much of the database a comparison's findings take, until it is emptied.
ALTER TABLE statement ADD COLUMN finding_bytes bigint NOT NULL DEFAULT 0;
UPDATE statement s SET finding_bytes = (SELECT coalesce(sum(octet_length(detail) + 250), 0) FROM finding WHERE statement_id = s.id)
WHERE NOT emptied;
