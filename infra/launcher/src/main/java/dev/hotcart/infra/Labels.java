package dev.hotcart.infra;

import java.util.List;
import java.util.Locale;

/** The names of a topology's values in flags and settings. */
final class Labels {
    private Labels() {}

    static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> E parse(String label, String server, List<E> values) {
        List<String> labels = values.stream().map(Labels::of).toList();
        int index = labels.indexOf(label.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new InfraException("'%s' is not a %s topology: use %s or %s."
                    .formatted(
                            label, server, String.join(", ", labels.subList(0, labels.size() - 1)), labels.getLast()));
        }
        return values.get(index);
    }
}
