package dev.hotcart.loadtest.importing;

import static java.util.stream.Collectors.joining;

import dev.hotcart.loadtest.api.Admin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up products whose words follow Zipf's law, as real ones' do: a few are in most products, and most in few. */
public final class MadeUpCatalog {
    private static final int VOCABULARY = 20_000;
    private static final List<String> SYLLABLES = List.of(
            "ba", "co", "de", "fi", "gu", "ha", "jo", "ke", "li", "mo", "nu", "pa", "re", "si", "to", "vu", "wa", "xe",
            "yo", "zi");

    private MadeUpCatalog() {}

    public static String word(RandomGenerator random) {
        StringBuilder word = new StringBuilder();
        for (int rest = SYLLABLES.size() + (int) Math.pow(VOCABULARY, random.nextDouble());
                rest > 0;
                rest /= SYLLABLES.size()) {
            word.append(SYLLABLES.get(rest % SYLLABLES.size()));
        }
        return word.toString();
    }

    /** Product n has one variant, whose SKU is the prefix and n, and 30 words of description. */
    public static void importInto(Admin admin, String skuPrefix, IntStream numbers) {
        try {
            Path file = Files.createTempFile("hotcart-catalog-", ".csv");
            try {
                Stream<String> rows = Stream.concat(
                        Stream.of("Handle,Title,Body (HTML),Variant SKU,Variant Inventory Qty,Variant Price"),
                        numbers.mapToObj(number -> row(skuPrefix, number)));
                Files.write(file, rows.toList());
                ImportJob.runClean(admin, file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String row(String skuPrefix, int number) {
        var random = new SplittableRandom(number);
        String sku = skuPrefix + number;
        return String.join(
                ",",
                sku.toLowerCase(Locale.ROOT),
                words(3, random),
                "<p>" + words(30, random) + "</p>",
                sku,
                "100",
                Integer.toString(random.nextInt(1, 200)));
    }

    private static String words(int count, RandomGenerator random) {
        return Stream.generate(() -> word(random)).limit(count).collect(joining(" "));
    }
}
