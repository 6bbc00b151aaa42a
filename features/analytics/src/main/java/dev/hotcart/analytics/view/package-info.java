/** Product views: the most viewed, page views and unique visitors. */
@NullMarked
package dev.hotcart.analytics.view;

import org.jspecify.annotations.NullMarked;
