package dev.hotcart.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PagingTest {

    @Test
    void aPageEndsBeforeItGrowsTooHeavyYetAlwaysHoldsOneItem() {
        assertThat(pageOf(3, 5L, 4L, 2L)).isEqualTo(new Page<>(List.of(5L, 4L), "4"));
        assertThat(pageOf(3, 50L, 1L)).isEqualTo(new Page<>(List.of(50L), "50"));
        assertThat(pageOf(3, 5L, 4L, 1L)).isEqualTo(Page.of(List.of(5L, 4L, 1L)));
        assertThat(pageOf(1, 2L, 1L)).isEqualTo(new Page<>(List.of(2L), "2"));
    }

    /** Each row is its own id and weight. */
    private static Page<Long> pageOf(int limit, Long... rows) {
        return new Paging(limit, null).toPage(List.of(rows), row -> row, row -> row, 10);
    }
}
