package dev.hotcart.drop.limit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PersonTest {
    @Test
    void theStoredKeyKeepsItsFormAndDiffersBetweenDrops() {
        assertThat(Person.of(1, "Ada+x@example.com").key())
                .isEqualTo("20f8e369606dbc0fe6d21be7fde2a3de")
                .isNotEqualTo(Person.of(2, "ada@example.com").key());
    }
}
