package dev.hotcart.pricing.place;

import static dev.hotcart.pricing.place.Spelling.fold;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.core.io.ClassPathResource;

/** Finds a country's state or province by its ISO 3166-2 code, or by its name in English or in the country's languages. */
public final class Regions {
    private record Region(String country, String code, String parent, List<String> names) {}

    /** @param code without its country */
    @Schema(name = "Region")
    record Choice(String code, String name) {}

    private static final List<Region> ALL = read();

    /** By country and folded spelling, as in {@code CAQUEBEC}. */
    private static final Map<String, Region> BY_SPELLING = index(ALL);

    private Regions() {}

    /** Returns the code without its country, as in {@code QC}. */
    public static Optional<String> find(String country, String text) {
        return Optional.ofNullable(BY_SPELLING.get(country + fold(text))).map(Region::code);
    }

    /** By their English names. */
    static List<Choice> of(String country) {
        return ALL.stream()
                .filter(region ->
                        region.country().equals(country) && !region.names().isEmpty())
                .map(region -> new Choice(region.code(), region.names().getFirst()))
                .sorted(comparing(choice -> fold(choice.name())))
                .toList();
    }

    /** The region that this one lies in, as Tenerife does in the Canary Islands. */
    static Optional<String> parentOf(String country, String code) {
        return Optional.ofNullable(BY_SPELLING.get(country + code))
                .map(Region::parent)
                .filter(parent -> !parent.isEmpty());
    }

    private static Map<String, Region> index(List<Region> regions) {
        Map<String, Set<Region>> named = new HashMap<>();
        regions.forEach(region -> region.names()
                .forEach(name -> named.computeIfAbsent(region.country() + fold(name), _ -> new HashSet<>())
                        .add(region)));
        Map<String, Region> index = new HashMap<>();
        named.forEach((name, namesakes) -> innermostOf(namesakes).ifPresent(region -> index.put(name, region)));
        regions.forEach(region -> index.put(region.country() + region.country() + region.code(), region));
        regions.forEach(region -> index.put(region.country() + region.code(), region));
        return Map.copyOf(index);
    }

    /** Madrid is a province inside a community. A name that two unrelated regions share finds neither. */
    private static Optional<Region> innermostOf(Set<Region> namesakes) {
        List<Region> inner = namesakes.stream()
                .filter(region ->
                        namesakes.stream().noneMatch(other -> other.parent().equals(region.code())))
                .toList();
        return inner.size() == 1 ? Optional.of(inner.getFirst()) : Optional.empty();
    }

    private static List<Region> read() {
        try {
            return new ClassPathResource("regions.tsv", Regions.class)
                    .getContentAsString(UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split("\t", -1)))
                    .map(cells -> new Region(cells.get(0), cells.get(1), cells.get(2), cells.subList(3, cells.size())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
