package dev.hotcart.loadtest.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hotcart.loadtest.LoadTestException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Ranks a draw's entries from its seed, as anyone may. It shares no code with the shop. */
public final class Ranking {
    private final Mac hmac;

    private Ranking(Mac hmac) {
        this.hmac = hmac;
    }

    static Ranking of(String seed, String promisedHash) {
        byte[] key = HexFormat.of().parseHex(seed);
        try {
            if (!HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(key))
                    .equals(promisedHash)) {
                throw new LoadTestException("The seed is not the one whose hash the shop published.");
            }
            Mac hmac = Mac.getInstance("HmacSHA256");
            hmac.init(new SecretKeySpec(key, hmac.getAlgorithm()));
            return new Ranking(hmac);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Best first. */
    public <T> List<T> sort(Collection<T> entries, Function<T, String> idOf) {
        SortedMap<byte[], T> byTicket = new TreeMap<>(Arrays::compareUnsigned);
        entries.forEach(entry -> byTicket.put(hmac.doFinal(idOf.apply(entry).getBytes(US_ASCII)), entry));
        return List.copyOf(byTicket.values());
    }

    /** The best so many of each SKU. */
    public <T> List<T> winners(Collection<T> entries, Function<T, String> idOf, Function<T, String> skuOf, int each) {
        Map<String, Integer> seen = new HashMap<>();
        return sort(entries, idOf).stream()
                .filter(entry -> seen.merge(skuOf.apply(entry), 1, Integer::sum) <= each)
                .toList();
    }
}
