/** What every request passes through, and how bodies are read. */
@NamedInterface("web")
@NullMarked
package dev.hotcart.common.web;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
