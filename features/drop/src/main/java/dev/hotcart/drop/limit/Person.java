package dev.hotcart.drop.limit;

import dev.hotcart.common.Sha256;
import dev.hotcart.customer.Mailbox;

/**
 * Someone in one drop, who may have many accounts.
 *
 * @param key a hash of their mailbox, which differs from drop to drop. It is stored, so its form is permanent
 */
public record Person(long dropId, String key) implements Comparable<Person> {
    private static final int KEY_LENGTH = 32;

    public static Person of(long dropId, String email) {
        return new Person(
                dropId, Sha256.hexOf(dropId + " " + Mailbox.of(email).name()).substring(0, KEY_LENGTH));
    }

    @Override
    public int compareTo(Person other) {
        return dropId == other.dropId ? key.compareTo(other.key) : Long.compare(dropId, other.dropId);
    }
}
