package dev.hotcart.catalog.profile;

import dev.hotcart.catalog.Description;
import dev.hotcart.catalog.Linkable;
import dev.hotcart.catalog.ShopProfile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
class PageLinks implements Linkable {
    private final ShopProfile profile;

    PageLinks(ShopProfile profile) {
        this.profile = profile;
    }

    @Override
    public String section() {
        return "pages";
    }

    @Override
    public Optional<Preview> previewOf(String handle) {
        return profile.page(handle)
                .map(page -> new Preview(
                        "/pages/" + handle,
                        page.title(),
                        Description.ofHtml(page.html()).text(),
                        null,
                        Map.of("@type", "WebPage", "name", page.title())));
    }

    @Override
    public List<String> paths(int skipped, int most) {
        return profile.pageHandles().stream()
                .skip(skipped)
                .limit(most)
                .map(handle -> "/pages/" + handle)
                .toList();
    }
}
