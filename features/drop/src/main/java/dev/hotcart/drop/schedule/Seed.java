package dev.hotcart.drop.schedule;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hotcart.common.Sha256;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The 32 random bytes that decide a draw or a line. */
public record Seed(String hex) {
    private static final int BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String HMAC = "HmacSHA256";

    static Seed random() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return new Seed(HexFormat.of().formatHex(bytes));
    }

    /** Published from the beginning, so that the shop cannot swap the seed. */
    String hash() {
        return HexFormat.of().formatHex(Sha256.of(bytes()));
    }

    /** The lowest ranks first. */
    public byte[] ticketOf(long entryId) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(bytes(), HMAC));
            return mac.doFinal(Long.toString(entryId).getBytes(US_ASCII));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has " + HMAC, e);
        }
    }

    private byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
        return "Seed with the hash " + hash();
    }
}
