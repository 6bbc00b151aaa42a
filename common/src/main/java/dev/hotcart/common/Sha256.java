package dev.hotcart.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash behind stored tokens, request fingerprints and filter bits. */
public final class Sha256 {

    /** Looking the algorithm up costs more than hashing a token. */
    private static final MessageDigest UNUSED = newDigest();

    private Sha256() {}

    public static byte[] of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static byte[] of(byte[] bytes) {
        try {
            return ((MessageDigest) UNUSED.clone()).digest(bytes);
        } catch (CloneNotSupportedException _) {
            return newDigest().digest(bytes);
        }
    }

    public static String hexOf(String text) {
        return HexFormat.of().formatHex(of(text));
    }

    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
