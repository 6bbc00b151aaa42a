/** Does for Group Replication what an operator would, in SQL. Elections and replication are MySQL's own. */
@NullMarked
package dev.hotcart.infra.group;

import org.jspecify.annotations.NullMarked;
