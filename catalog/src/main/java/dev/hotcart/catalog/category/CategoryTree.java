package dev.hotcart.catalog.category;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All categories, newest first. */
record CategoryTree(List<Category> categories) {

    Category get(long id) {
        return categories.stream()
                .filter(category -> category.id() == id)
                .findFirst()
                .orElseThrow(() -> Problem.notFound("category"));
    }

    Set<Long> withDescendants(long id) {
        Set<Long> family = new HashSet<>(Set.of(id));
        boolean grew = true;
        while (grew) {
            grew = family.addAll(categories.stream()
                    .filter(category -> family.contains(category.parentId()))
                    .map(Category::id)
                    .toList());
        }
        return family;
    }

    Map<Long, List<String>> paths() {
        Map<Long, Category> byId = categories.stream().collect(toMap(Category::id, category -> category));
        return categories.stream().collect(toMap(Category::id, leaf -> {
            List<String> names = new ArrayList<>();
            for (Category category = leaf; category != null; category = byId.get(category.parentId())) {
                names.addFirst(category.name());
            }
            return names;
        }));
    }
}
