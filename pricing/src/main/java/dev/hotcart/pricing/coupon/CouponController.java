package dev.hotcart.pricing.coupon;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import org.springframework.http.HttpStatus;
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

    private final CouponEditor editor;
    private final CouponTable table;

    CouponController(CouponEditor editor, CouponTable table) {
        this.editor = editor;
        this.table = table;
    }

    @Operation(summary = "Create a coupon", description = "409 `code-taken`; 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/coupons")
    @ResponseStatus(HttpStatus.CREATED)
    Coupon createCoupon(@Valid @RequestBody CouponDraft draft) {
        return editor.create(draft);
    }

    @Operation(
            summary = "Create many coupons with random codes",
            description = "`code` is their prefix, and `maxUses` is 1 unless given. 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/coupons/bulk")
    @ResponseStatus(HttpStatus.CREATED)
    Page<IssuedCode> createCoupons(
            @Valid @RequestBody CouponDraft draft,
            @Parameter(example = "1000") @RequestParam @Min(1) @Max(1_000) int count) {
        return Page.of(editor.createMany(draft, count));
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
    Coupon getCoupon(@PathVariable long id) {
        return editor.get(id);
    }

    @Operation(summary = "Replace a coupon's terms", description = "Its code and its uses stay. 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/coupons/{id}")
    Coupon replaceCoupon(@PathVariable long id, @Valid @RequestBody CouponDraft draft) {
        return editor.replace(id, draft);
    }

    @Operation(summary = "End a coupon now", description = "It can still be read, and its orders keep their discount.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/coupons/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void endCoupon(@PathVariable long id) {
        editor.end(id);
    }
}
