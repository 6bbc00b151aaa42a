package dev.hotcart.drop.limit;

import dev.hotcart.common.Sha256;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/**
 * Someone in one drop, who may have many accounts.
 *
 * @param key a hash of their mailbox, which differs from drop to drop. It is stored, so its form is permanent
 */
public record Person(long dropId, String key) implements Comparable<Person> {
    private static final Set<String> GMAIL = Set.of("gmail.com", "googlemail.com");
    private static final int KEY_LENGTH = 32;

    public static Person of(long dropId, String email) {
        return new Person(dropId, Sha256.hexOf(dropId + " " + mailboxOf(email)).substring(0, KEY_LENGTH));
    }

    /** An address without what its owner can vary freely: letter case and width, quotes, a +tag and Gmail's dots. */
    static String mailboxOf(String email) {
        String address = Normalizer.normalize(email, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        int at = address.lastIndexOf('@');
        String domain = address.substring(at + 1);
        String name = address.substring(0, Math.max(at, 0)).replace("\"", "").replace("\\", "");
        int tag = name.indexOf('+', 1);
        String untagged = tag < 0 ? name : name.substring(0, tag);
        return GMAIL.contains(domain) ? untagged.replace(".", "") + "@gmail.com" : untagged + "@" + domain;
    }

    @Override
    public int compareTo(Person other) {
        return dropId == other.dropId ? key.compareTo(other.key) : Long.compare(dropId, other.dropId);
    }
}
