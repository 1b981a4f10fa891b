/** Notices that the database has gone back, and stops judging, queries and deliveries until a person resumes them. */
@NullMarked
package pingpong.gateway.database.continuity;

import org.jspecify.annotations.NullMarked;
