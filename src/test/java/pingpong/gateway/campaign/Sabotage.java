package pingpong.gateway.campaign;

/** Changes to the database that break a promise of the gateway's, to show that the campaign notices. */
final class Sabotage {
    private static final String COMMIT_LATER = """
            CREATE FUNCTION commit_later() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN SET LOCAL synchronous_commit = off; RETURN NULL; END $$
            """;
    private static final String ON_EVERY_TABLE = """
            DO $$ DECLARE name text; BEGIN
                FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'gateway' LOOP
                    EXECUTE format('CREATE TRIGGER commit_later BEFORE INSERT OR UPDATE OR DELETE ON gateway.%I'
                                   || ' EXECUTE FUNCTION commit_later()', name);
                    COMMIT;
                END LOOP;
            END $$
            """;
    private static final String FORGET_RESULTS = """
            CREATE FUNCTION forget_results() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN NEW.results = 0; RETURN NEW; END $$
            """;

    private static final String SPOIL_KEYS = """
            CREATE FUNCTION spoil_key() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN NEW.occurrence = random(); RETURN NEW; END $$
            """;

    private Sabotage() {}

    /** Every commit returns before it is written: every one, since a durable commit also writes all before it. */
    static void answerBeforeTheCommit(Postgres postgres) {
        postgres.execute(
                COMMIT_LATER,
                ON_EVERY_TABLE,
                "ALTER SYSTEM SET wal_writer_delay = '10s'",
                "ALTER SYSTEM SET wal_writer_flush_after = '64MB'",
                "SELECT pg_reload_conf()");
    }

    /**
     * Judging also reads an order's results under its lock, and deliveries have a key of their own, so the result's
     * key alone would not be missed. This takes away all three.
     */
    static void dropTheUniqueKey(Postgres postgres) {
        postgres.execute(
                SPOIL_KEYS,
                "CREATE TRIGGER spoil BEFORE INSERT ON gateway.result FOR EACH ROW EXECUTE FUNCTION spoil_key()",
                "CREATE INDEX ON gateway.delivery (order_id)",
                "ALTER TABLE gateway.delivery DROP CONSTRAINT delivery_order_id_handler_sequence_key",
                FORGET_RESULTS,
                "CREATE TRIGGER forget BEFORE UPDATE ON gateway.orders FOR EACH ROW"
                        // A repeat that waited for a query would keep the campaign from ending.
                        + " WHEN (NEW.kind <> 'va-application' AND NEW.status <> 'FAILED') EXECUTE FUNCTION forget_results()");
    }
}
