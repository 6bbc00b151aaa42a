/** The pool, the way to the primary, transactions and row locks. */
@NamedInterface("mysql")
@NullMarked
package dev.hotcart.common.mysql;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
