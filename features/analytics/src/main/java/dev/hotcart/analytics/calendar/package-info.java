/** The shop's days and weeks, and how requests name them. */
@NullMarked
package dev.hotcart.analytics.calendar;

import org.jspecify.annotations.NullMarked;
