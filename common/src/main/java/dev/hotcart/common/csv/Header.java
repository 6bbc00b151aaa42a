package dev.hotcart.common.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's column names. They are matched whatever their letter case, spaces and punctuation. */
public final class Header {
    private final int row;
    private final char delimiter;
    private final List<String> names;
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, Integer> asked = new HashMap<>();

    Header(int row, char delimiter, List<String> names) {
        this.row = row;
        this.delimiter = delimiter;
        this.names = names;
        IntStream.range(0, names.size())
                .forEach(position -> positions.putIfAbsent(keyOf(names.get(position)), position));
    }

    /** The first of these that the file has. Asking for a column marks it as one that has a place. */
    public Column column(String... spellings) {
        for (String name : spellings) {
            Integer position = positions.get(keyOf(name));
            if (position != null) {
                asked.put(keyOf(name), position);
                return new Column(names.get(position), position);
            }
        }
        return new Column(spellings[0], -1);
    }

    public boolean has(String... spellings) {
        return Stream.of(spellings).anyMatch(name -> positions.containsKey(keyOf(name)));
    }

    public List<Column> neverAskedFor() {
        return IntStream.range(0, names.size())
                .filter(position -> !asked.containsValue(position))
                .mapToObj(position -> new Column(names.get(position), position))
                .toList();
    }

    /** For a file that turns out to have no header. */
    public Row asRow() {
        return new Row(row, names, this);
    }

    public int row() {
        return row;
    }

    public int size() {
        return names.size();
    }

    char delimiter() {
        return delimiter;
    }

    private static String keyOf(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }
}
