package dev.hotcart.pricing.coupon;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Pricing admin")
class CouponController {

    private record Bulk(CouponDraft terms, int count) {}

    private final CouponEditor editor;
    private final CouponTable table;
    private final Creations creations;

    CouponController(CouponEditor editor, CouponTable table, Creations creations) {
        this.editor = editor;
        this.table = table;
        this.creations = creations;
    }

    @Operation(summary = "Create a coupon", description = "409 `code-taken`; 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/coupons")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Coupon> createCoupon(@Nullable IdempotencyKey key, @Valid @RequestBody CouponDraft draft) {
        return creations
                .once(key, draft, () -> editor.create(draft), Coupon::id, editor::get)
                .toResponse();
    }

    @Operation(
            summary = "Create many coupons with random codes",
            description = "`code` is their prefix, and `maxUses` is 1 unless given. 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/coupons/bulk")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Page<IssuedCode>> createCoupons(
            @Nullable IdempotencyKey key,
            @Valid @RequestBody CouponDraft draft,
            @Parameter(example = "1000") @RequestParam @Min(1) @Max(1_000) int count) {
        Created<List<IssuedCode>> codes = creations.manyOnce(
                key, new Bulk(draft, count), () -> editor.createMany(draft, count), IssuedCode::id, table::codesOf);
        return codes.response(HttpStatus.CREATED).body(Page.of(codes.resource()));
    }

    @Operation(summary = "List coupons, newest first")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/coupons")
    Page<Coupon> listCoupons(
            @Parameter(description = "A code, or its beginning") @RequestParam(defaultValue = "") @Size(max = 100)
                    String code,
            @Valid Paging paging) {
        return table.list(code, paging);
    }

    @Operation(summary = "Show a coupon")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/coupons/{id}")
    ResponseEntity<Coupon> getCoupon(@PathVariable long id) {
        return IfMatch.tagged(editor.get(id), Coupon::version);
    }

    @Operation(summary = "Replace a coupon's terms", description = "Its code and its uses stay. 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/coupons/{id}")
    ResponseEntity<Coupon> replaceCoupon(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody CouponDraft draft) {
        return IfMatch.tagged(editor.replace(id, draft, expected), Coupon::version);
    }

    @Operation(summary = "End a coupon now", description = "It can still be read, and its orders keep their discount.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/coupons/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void endCoupon(@PathVariable long id) {
        editor.end(id);
    }
}
