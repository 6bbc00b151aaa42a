package dev.hotcart.catalog.browse;

import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Deadline;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.time.Clock;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog")
class ProductController {

    record FilterSize(int ids) {}

    record HandleOwner(@AsString long productId) {}

    private final ProductCache cache;
    private final ProductLists lists;
    private final ProductLinks links;
    private final ProductFilter filter;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    ProductController(
            ProductCache cache,
            ProductLists lists,
            ProductLinks links,
            ProductFilter filter,
            ApplicationEventPublisher listeners,
            Clock clock) {
        this.cache = cache;
        this.lists = lists;
        this.links = links;
        this.filter = filter;
        this.listeners = listeners;
        this.clock = clock;
    }

    @Operation(
            summary = "List or search products",
            description = "A page of large products holds fewer than `limit`. Only a null `nextCursor` ends the list.")
    @PermitAll
    @GetMapping("/products")
    Page<ProductDetails> listProducts(@Valid ProductSearch search, @Valid Paging paging) {
        return lists.list(search, false, paging);
    }

    @Operation(tags = "Catalog admin", summary = "List or search products, drafts and archived ones too")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/products")
    Page<ProductDetails> listAllProducts(@Valid ProductSearch search, @Valid Paging paging) {
        return lists.list(search, true, paging);
    }

    @Operation(summary = "Show a product", description = "Answers 304 to an If-None-Match that holds its ETag.")
    @PermitAll
    @GetMapping("/products/{id}")
    ResponseEntity<ProductDetails> getProduct(@PathVariable long id, HttpServletRequest request) {
        ProductDetails product = cache.find(id).orElseThrow(() -> Problem.notFound("product"));
        Long customerId = Caller.of(request).map(Caller::id).orElse(null);
        listeners.publishEvent(new ProductViewed(
                id,
                customerId,
                customerId == null ? anonymousVisitor(request) : customerId.toString(),
                clock.instant()));
        return ResponseEntity.ok()
                .eTag(ProductTag.of(product))
                .cacheControl(CacheControl.noCache())
                .body(product);
    }

    @Operation(summary = "Find the product that has a handle")
    @PermitAll
    @GetMapping("/product-handles/{handle}")
    HandleOwner findHandle(@PathVariable String handle) {
        return new HandleOwner(links.withHandle(handle)
                .orElseThrow(() -> Problem.notFound("product"))
                .id());
    }

    @Operation(summary = "Rebuild the Bloom filter of product ids", tags = "Operations")
    @PostMapping("/admin/product-filter/rebuild")
    FilterSize rebuildProductFilter() {
        Deadline.lift();
        return new FilterSize(filter.rebuild());
    }

    private static String anonymousVisitor(HttpServletRequest request) {
        String declared = request.getHeader("X-Visitor-Id");
        return Sha256.hexOf(
                StringUtils.hasText(declared)
                        ? declared
                        : request.getRemoteAddr() + "\n" + request.getHeader(HttpHeaders.USER_AGENT));
    }
}
