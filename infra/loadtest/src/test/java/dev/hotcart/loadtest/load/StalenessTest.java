package dev.hotcart.loadtest.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StalenessTest {

    private final Staleness staleness = new Staleness();

    @Test
    void aReadIsStaleSinceTheFirstEditThatItMissed() {
        staleness.edited("jug", 2, 100);
        staleness.edited("jug", 3, 400);
        staleness.edited("jug", 4, 900);

        staleness.read("jug", 2, 1_000);

        assertThat(staleness.longest()).hasNanos(600);
    }

    @Test
    void aReadSentBeforeTheEditWasAcknowledgedIsNotStale() {
        staleness.edited("jug", 2, 100);

        staleness.read("jug", 1, 99);
        staleness.read("jug", 2, 500);
        staleness.read("cup", 1, 500);

        assertThat(staleness.longest()).isZero();
        assertThat(staleness.readsChecked()).isEqualTo(2);
    }
}
