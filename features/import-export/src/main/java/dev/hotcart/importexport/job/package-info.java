/** An import as a job: its upload, progress and problems. */
@NullMarked
package dev.hotcart.backoffice.job;

import org.jspecify.annotations.NullMarked;
