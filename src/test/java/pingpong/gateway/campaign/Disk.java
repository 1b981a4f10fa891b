package pingpong.gateway.campaign;

/** Simulates the database's disk filling up: triggers on every table refuse writes with PostgreSQL's own error. */
record Disk(Postgres postgres) {
    private static final String SHARE_REFUSED = "campaign.share_refused";
    private static final String NO_SPACE = """
            CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$
            """;
    private static final String ON_EVERY_TABLE = """
            DO $$ DECLARE name text; BEGIN
                FOR name IN SELECT schemaname || '.' || tablename FROM pg_tables
                            WHERE schemaname IN ('gateway', 'public') LOOP
                    EXECUTE 'CREATE TRIGGER no_space AFTER INSERT OR UPDATE OR DELETE ON ' || name
                         || ' WHEN (random() < nullif(current_setting(''%s'', true), '''')::float)'
                         || ' EXECUTE FUNCTION no_space()';
                    COMMIT;
                END LOOP;
            END $$
            """.formatted(SHARE_REFUSED);

    /** Once, when the tables exist. Later a frozen node could hold the locks that this needs. */
    void install() {
        postgres.execute(NO_SPACE, ON_EVERY_TABLE);
    }

    /** A write that fits into the space left still succeeds, so a transaction can fail at any of its statements. */
    void nearlyFill() {
        postgres.set(SHARE_REFUSED, "0.1");
    }

    void fill() {
        postgres.set(SHARE_REFUSED, "1");
    }

    void free() {
        postgres.set(SHARE_REFUSED, "0");
    }
}
