package pingpong.gateway.database;

/**
 * How the owner of a table removes the rows that retention no longer keeps.
 *
 * @param statement looks at a bounded number of rows whose key is above {@code :after}, removes those of them that
 *     were finished with before {@code :before}, and gives the last key that is old enough, or 0 if none is
 */
public record OldRows(String statement) {

    /**
     * For a table whose ids rise with time, so that its primary key serves.
     *
     * @param removals one or more named DELETE statements, which find the candidates in {@code old}
     */
    public static OldRows byId(String table, String time, String removals) {
        return new OldRows("""
                WITH old AS (
                    SELECT * FROM (SELECT * FROM gateway.%s WHERE id > :after ORDER BY id LIMIT 500) batch
                    WHERE %s < :before),
                %s
                SELECT coalesce(max(id), 0) FROM old
                """.formatted(table, time, removals));
    }
}
