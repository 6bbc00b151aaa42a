/** The migrations that SQL alone cannot express. Flyway finds them beside the others. */
@NullMarked
package db.migration.customer;

import org.jspecify.annotations.NullMarked;
