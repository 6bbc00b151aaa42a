/** An import as a job: its upload, progress and problems. */
@NullMarked
package dev.hotcart.importexport.job;

import org.jspecify.annotations.NullMarked;
