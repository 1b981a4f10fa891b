/** Reads the CSV and XLSX files that people export from other systems. */
@NullMarked
package pingpong.gateway.books.table;

import org.jspecify.annotations.NullMarked;
