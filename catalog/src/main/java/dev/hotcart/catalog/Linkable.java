package dev.hotcart.catalog;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Declare one as a bean, and a module's things get pages that can be shared: {@code /SECTION/ID}, with a preview, in the sitemap. */
public interface Linkable {
    /** @param structuredData for schema.org, without its context */
    record Preview(
            String path,
            String title,
            String description,
            @Nullable String image,
            Map<String, Object> structuredData) {}

    String section();

    /** Empty for what does not exist, or is hidden. */
    Optional<Preview> previewOf(String id);

    /** In a stable order. */
    List<String> paths(int skipped, int most);
}
