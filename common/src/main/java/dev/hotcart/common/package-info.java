/** What every module needs and none owns: ids, money, problem details, paging and batching. */
@NullMarked
package dev.hotcart.common;

import org.jspecify.annotations.NullMarked;
