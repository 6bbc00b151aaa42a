package dev.hotcart.customer.security;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Someone with no account and no role, whose token exists only in this process and only while it is lent. */
@Component
public class StandIn {
    public static final long ID = 0;

    private final Set<String> lent = ConcurrentHashMap.newKeySet();

    StandIn() {}

    public void lendToken(Consumer<String> borrower) {
        String token = Tokens.random();
        lent.add(token);
        try {
            borrower.accept(token);
        } finally {
            lent.remove(token);
        }
    }

    boolean holds(String token) {
        return !lent.isEmpty() && lent.contains(token);
    }
}
