/** What all routes share: strict JSON, the caller, request ids and problem details. */
@NullMarked
package dev.hotcart.common.web;

import org.jspecify.annotations.NullMarked;
