package dev.hotcart.customer.staff;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.link.LinkTable;
import dev.hotcart.customer.security.Role;
import dev.hotcart.customer.session.Sessions;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Staff are accounts with a role. A session keeps the role that it began with, so a change of role ends them all. */
@Service
class Staff {
    private final Accounts accounts;
    private final AdminAccount admin;
    private final Sessions sessions;
    private final LinkTable links;
    private final Transactions transactions;

    Staff(Accounts accounts, AdminAccount admin, Sessions sessions, LinkTable links, Transactions transactions) {
        this.accounts = accounts;
        this.admin = admin;
        this.sessions = sessions;
        this.links = links;
        this.transactions = transactions;
    }

    /** An account has the role at once, and anyone else once the mailed link has proven their address. */
    StaffMember invite(String email, String name, Role role) {
        long id = transactions.call(() -> accounts.withEmail(email)
                .orElseGet(() -> accounts.create(email, name, null))
                .id());
        admin.refuseToChange(id);
        return accounts.change(id, account -> {
            if (account.role().isPresent() && !account.isInvited()) {
                throw Problem.conflict("already-staff", "This person is staff already. Change their role instead.");
            }
            if (account.isBarred()) {
                throw Problem.conflict("blocked", "This person's account is blocked. Unblock it first.");
            }
            account.giveRole(role, name);
            links.deleteAllOf(id);
            if (!account.isInvited()) {
                sessions.endAllOf(id);
            }
            accounts.requestLink(id, LinkRequested.Purpose.INVITATION);
            return StaffMember.of(account);
        });
    }

    StaffMember edit(long id, @Nullable String name, Role role, IfMatch expected) {
        return accounts.change(id, account -> {
            expected.require(StaffMember.of(account).version());
            if (StaffMember.of(account).role() != role) {
                sessions.endAllOf(id);
            }
            account.giveRole(role, requireNonNullElse(name, account.name()));
            return StaffMember.of(account);
        });
    }

    /** Their account stays, as a customer's. */
    void remove(long id) {
        accounts.change(id, account -> {
            StaffMember removed = StaffMember.of(account);
            account.removeRole();
            sessions.endAllOf(id);
            links.deletePasswordLinksOf(id);
            return removed;
        });
    }
}
