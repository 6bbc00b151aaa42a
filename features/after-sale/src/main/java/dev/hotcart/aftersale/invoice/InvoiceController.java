package dev.hotcart.aftersale.invoice;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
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
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Invoices")
@ApiResponse(
        responseCode = "200",
        description = "HTML to print",
        content = @Content(mediaType = "text/html", schema = @Schema(type = "string")))
class InvoiceController {
    private static final String UNPAID = "409 `wrong-status` for an order that was never paid";

    private final Orders orders;
    private final Issuer issuer;
    private final DocumentTable table;
    private final DocumentPrinter printer;
    private final Limit reading;

    InvoiceController(Orders orders, Issuer issuer, DocumentTable table, DocumentPrinter printer, Limits limits) {
        this.orders = orders;
        this.issuer = issuer;
        this.table = table;
        this.printer = printer;
        this.reading = limits.named("invoices");
    }

    @Operation(summary = "Print my order's invoice", description = UNPAID)
    @GetMapping("/orders/{id}/invoice")
    void printMyInvoice(Caller caller, @PathVariable long id, HttpServletResponse response) {
        print(Document.Kind.INVOICE, orders.getOwn(caller, id), response);
    }

    @Operation(summary = "Print my order's credit notes", description = UNPAID)
    @GetMapping("/orders/{id}/credit-notes")
    void printMyCreditNotes(Caller caller, @PathVariable long id, HttpServletResponse response) {
        print(Document.Kind.CREDIT_NOTE, orders.getOwn(caller, id), response);
    }

    @Operation(summary = "Print any order's invoice", description = UNPAID)
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/orders/{id}/invoice")
    void printInvoice(@PathVariable long id, HttpServletResponse response) {
        print(Document.Kind.INVOICE, any(id), response);
    }

    @Operation(summary = "Print any order's credit notes", description = UNPAID)
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/orders/{id}/credit-notes")
    void printCreditNotes(@PathVariable long id, HttpServletResponse response) {
        print(Document.Kind.CREDIT_NOTE, any(id), response);
    }

    private OrderDetails any(long id) {
        return orders.find(id).orElseThrow(() -> Problem.notFound("order"));
    }

    private void print(Document.Kind kind, OrderDetails order, HttpServletResponse response) {
        if (order.timeOf(OrderStatus.PAID).isEmpty()) {
            throw Problem.conflict("wrong-status", "An order that is " + order.status() + " has no invoice.")
                    .with("orderStatus", order.status());
        }
        printer.print(kind, reading.call(() -> documentsOf(order)), response);
    }

    /** No one need wait for the sweep. */
    private List<Document> documentsOf(OrderDetails order) {
        List<Long> id = List.of(order.id());
        List<Document> issued = table.ofOrders(id);
        long credited = issued.stream()
                .skip(1)
                .flatMap(note -> note.contents().items().stream())
                .mapToLong(Item::total)
                .sum();
        if (!issued.isEmpty() && credited >= order.refunded()) {
            return issued;
        }
        issuer.issueFor(id);
        return table.ofOrders(id);
    }
}
