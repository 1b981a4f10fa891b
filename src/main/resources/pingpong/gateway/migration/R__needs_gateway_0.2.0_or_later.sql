-- Its entry in Flyway's history is all that this is for. Flyway passes over a numbered migration that is newer than its
-- own, but refuses a repeatable one that it lacks. So a jar from before 0.2.0 does not start, and prints this file's name.
SELECT 1;
