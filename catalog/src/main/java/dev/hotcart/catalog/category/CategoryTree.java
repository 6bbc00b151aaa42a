package dev.hotcart.catalog.category;

import dev.hotcart.common.Problem;
import java.util.HashSet;
import java.util.List;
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
}
