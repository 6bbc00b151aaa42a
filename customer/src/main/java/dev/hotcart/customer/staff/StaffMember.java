package dev.hotcart.customer.staff;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.account.Customer;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.media.Schema;

record StaffMember(
        @AsString long id,
        String email,
        String name,
        Role role,

        @Schema(description = "True until their address is proven, and until then the role does not count")
        boolean invited,

        long version) {

    static StaffMember of(Customer account) {
        Role role = account.role().orElseThrow(() -> Problem.notFound("member of staff"));
        return new StaffMember(
                account.id(), account.email(), account.name(), role, account.isInvited(), account.version());
    }
}
