package dev.hotcart.order.payment;

import dev.hotcart.common.Caller;
import dev.hotcart.order.OrderDetails;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.context.annotation.Profile;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Profile("demo")
@Tag(name = "Demo")
class DemoPaymentController {

    private final Payments payments;

    DemoPaymentController(Payments payments) {

        this.payments = payments;
    }

    @Operation(
            summary = "Pay one of my orders, as the payment provider would",
            description = "Paying again changes nothing. Paying too late makes a refund due.")
    @PostMapping("/demo/orders/{id}/pay")
    OrderDetails payOrder(Caller caller, @PathVariable long id) {
        return payments.receiveFromDemo(caller, id);
    }
}
