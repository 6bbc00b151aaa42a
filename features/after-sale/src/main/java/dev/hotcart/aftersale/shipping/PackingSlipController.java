package dev.hotcart.aftersale.shipping;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.aftersale.print.Printer;
import dev.hotcart.aftersale.print.Wording;
import dev.hotcart.catalog.Brand;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.order.Address;
import dev.hotcart.order.DisputeStatus;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shipping")
@ApiResponse(
        responseCode = "200",
        description = "HTML to print",
        content = @Content(mediaType = "text/html", schema = @Schema(type = "string")))
class PackingSlipController {
    private static final int ORDERS_PER_READ = 100;

    private final Printer printer = new Printer("packing-slip");
    private final Orders orders;
    private final ShopProfile profile;
    private final Shop shop;
    private final Limit printing;

    PackingSlipController(Orders orders, ShopProfile profile, Shop shop, Limits limits) {
        this.orders = orders;
        this.profile = profile;
        this.shop = shop;
        this.printing = limits.named("packing-slips");
    }

    @Operation(
            summary = "Print an order's packing slip",
            description =
                    "It leaves out the units that were refunded. 409 `wrong-status`, `nothing-to-ship`, `disputed`")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/orders/{id}/packing-slip")
    void printPackingSlip(@PathVariable long id, HttpServletResponse response) {
        OrderDetails order = orders.find(id).orElseThrow(() -> Problem.notFound("order"));
        if (order.status() != OrderStatus.PAID && order.status() != OrderStatus.SHIPPED) {
            throw Problem.conflict("wrong-status", "An order that is " + order.status() + " is not packed.")
                    .with("orderStatus", order.status());
        }
        if (order.status() == OrderStatus.PAID && order.dispute() == DisputeStatus.OPEN) {
            throw Problem.conflict("disputed", "The buyer has disputed the payment. Wait for the outcome.");
        }
        if (itemsOf(order).isEmpty()) {
            throw Problem.conflict("nothing-to-ship", "Every unit of this order has been refunded.");
        }
        printer.print("Packing slip " + id, Stream.of(slipOf(order)), response);
    }

    @Operation(summary = "Print the packing slips of all orders that wait, newest first")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/packing-slips")
    void printPackingSlips(HttpServletResponse response) {
        printing.run(() -> {
            Deadline.lift();
            Stream<OrderDetails> waiting = Stream.iterate(
                            waitingBefore(null),
                            page -> !page.items().isEmpty() || page.nextCursor() != null,
                            page -> page.nextCursor() == null
                                    ? Page.of(List.of())
                                    : waitingBefore(Long.valueOf(page.nextCursor())))
                    .flatMap(page -> page.items().stream());
            printer.print("Packing slips", waiting.map(this::slipOf), response);
        });
    }

    private Page<OrderDetails> waitingBefore(@Nullable Long cursor) {
        return orders.waitingToShip(new Paging(ORDERS_PER_READ, cursor));
    }

    private Map<String, Object> slipOf(OrderDetails order) {
        Brand.Seller seller = profile.brand().seller();
        Address to = order.shipTo();
        return Map.of(
                "orderId",
                order.id(),
                "day",
                shop.dayOf(order.createdAt()),
                "method",
                order.pickupStoreId() != null
                        ? "To be picked up at store " + order.pickupStoreId()
                        : requireNonNullElse(order.shippingMethodName(), ""),
                "from",
                Wording.joined("\n", profile.name(), seller == null ? null : seller.address()),
                "to",
                to == null ? "No address was given" : Wording.joined("\n", Wording.of(to), to.phone()),
                "items",
                itemsOf(order));
    }

    private static List<Map<String, Object>> itemsOf(OrderDetails order) {
        return order.lines().stream()
                .filter(line -> line.quantity() > line.refundedQuantity())
                .map(line -> Map.<String, Object>of(
                        "name",
                        Wording.of(line),
                        "sku",
                        line.sku(),
                        "quantity",
                        line.quantity() - line.refundedQuantity()))
                .toList();
    }
}
