package dev.hotcart.catalog.profile;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.catalog.Brand;
import dev.hotcart.catalog.Description;
import dev.hotcart.catalog.ShopPage;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;

@RestController
class ProfileController {
    @JsonIgnoreProperties({"handle", "version"})
    record PageDraft(
            @Schema(example = "Terms of sale") @NotBlank @Size(max = 200)
            String title,

            @Schema(
                    example = "<p>You may return goods within 30 days.</p>",
                    description = "Is cleaned. Text with no tags keeps its paragraphs")
            @NotBlank
            @Size(max = Description.MAX_LENGTH)
            String html) {
        String cleanHtml() {
            String marked = html.matches("(?s).*<[a-zA-Z].*")
                    ? html
                    : Stream.of(html.strip().split("\\R\\s*\\R", -1))
                            .map(text ->
                                    "<p>" + HtmlUtils.htmlEscape(text, "UTF-8").replaceAll("\\R", "<br>") + "</p>")
                            .collect(joining());
            Description clean = Description.ofHtml(marked);
            return requireNonNullElse(clean.html(), HtmlUtils.htmlEscape(clean.text(), "UTF-8"));
        }
    }

    private final ProfileService profile;

    ProfileController(ProfileService profile) {
        this.profile = profile;
    }

    @Operation(tags = "Shop admin", summary = "Show the brand")
    @GetMapping("/admin/shop")
    ResponseEntity<Brand> getBrand() {
        return tagged(profile.read());
    }

    @Operation(
            tags = "Shop admin",
            summary = "Replace the shop's name, logo, colour and seller",
            description = "What is left out is removed.")
    @PutMapping("/admin/shop")
    ResponseEntity<Brand> replaceBrand(IfMatch expected, @Valid @RequestBody Brand brand) {
        return tagged(profile.replace(brand, expected));
    }

    @Operation(tags = "Catalog", summary = "List the shop's pages")
    @PermitAll
    @GetMapping("/pages")
    Page<ProfileTable.PageTitle> listPages() {
        return Page.of(profile.titles());
    }

    @Operation(tags = "Catalog", summary = "Show a page")
    @PermitAll
    @GetMapping("/pages/{handle}")
    ShopPage getPage(
            @PathVariable String handle,
            @Parameter(description = "For terms: the one that an order names") @RequestParam(required = false) @Nullable
                    Long version) {
        return (version != null && handle.equals(ShopPage.TERMS) ? profile.terms(version) : profile.page(handle))
                .orElseThrow(() -> Problem.notFound("page"));
    }

    @Operation(tags = "Shop admin", summary = "List the shop's pages, as everyone sees them")
    @GetMapping("/admin/pages")
    Page<ProfileTable.PageTitle> listPagesAsAdmin() {
        return listPages();
    }

    @Operation(tags = "Shop admin", summary = "Show a page, as everyone sees it")
    @GetMapping("/admin/pages/{handle}")
    ResponseEntity<ShopPage> getPageAsAdmin(@PathVariable String handle) {
        return IfMatch.tagged(getPage(handle, null), ShopPage::version);
    }

    @Operation(
            tags = "Shop admin",
            summary = "Write a page",
            description = "Once the page `terms` exists, every order must accept it. 409 `too-many-pages`")
    @PutMapping("/admin/pages/{handle}")
    ResponseEntity<ShopPage> writePage(
            @PathVariable String handle, IfMatch expected, @Valid @RequestBody PageDraft draft) {
        if (!handle.matches("[a-z0-9-]{1,64}")) {
            throw Problem.invalid("handle", "must be 1 to 64 small letters, digits and hyphens");
        }
        return IfMatch.tagged(profile.write(handle, draft.title(), draft.cleanHtml(), expected), ShopPage::version);
    }

    @Operation(tags = "Shop admin", summary = "Delete a page")
    @DeleteMapping("/admin/pages/{handle}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deletePage(@PathVariable String handle) {
        profile.delete(handle);
    }

    private static ResponseEntity<Brand> tagged(ProfileTable.Stored stored) {
        return IfMatch.tagged(stored.brand(), _ -> stored.version());
    }
}
