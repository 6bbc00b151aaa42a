package dev.hotcart.customer;

import dev.hotcart.common.Sha256;
import java.net.IDN;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/**
 * Who an email address belongs to. All limits for each person go by it. What is derived from it is stored, so a change
 * here needs a migration.
 *
 * @param name the address without what its owner can vary freely: letter case and width, quotes, a +tag, Gmail's dots, and
 *     the two spellings of an international domain
 */
public record Mailbox(String name) {
    private static final Set<String> GMAIL = Set.of("gmail.com", "googlemail.com");

    public static Mailbox of(String email) {
        String address = Normalizer.normalize(email, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        int at = address.lastIndexOf('@');
        String domain = punycodeOf(address.substring(at + 1));
        String user = address.substring(0, Math.max(at, 0)).replace("\"", "").replace("\\", "");
        int tag = user.indexOf('+', 1);
        String untagged = tag < 0 ? user : user.substring(0, tag);
        return new Mailbox(GMAIL.contains(domain) ? untagged.replace(".", "") + "@gmail.com" : untagged + "@" + domain);
    }

    /** A hash. It is negative, so it is never a customer's id, which stands in for it in an account with no address. */
    public long personId() {
        return Long.MIN_VALUE | HexFormat.fromHexDigitsToLong(Sha256.hexOf(name), 0, 16);
    }

    private static String punycodeOf(String domain) {
        try {
            return IDN.toASCII(domain, IDN.ALLOW_UNASSIGNED);
        } catch (IllegalArgumentException _) {
            return domain;
        }
    }
}
