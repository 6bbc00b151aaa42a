package dev.hotcart.loadtest.load;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClicksTest {

    private final Clicks clicks = new Clicks();

    @Test
    void aDoubleClickWithOneAnswerCountsOnce() {
        clicks.answered("1", "order-1");
        clicks.answered("1", "order-1");
        clicks.answered("2", Clicks.SOLD_OUT);
        clicks.answered("2", Clicks.SOLD_OUT);

        assertThat(clicks.orders()).isOne();
        assertThat(clicks.soldOutBuyers()).isOne();
        assertThat(clicks.contradictions()).isEmpty();
    }

    @Test
    void aDoubleClickWithTwoAnswersIsReported() {
        clicks.answered("1", "order-1");
        clicks.answered("1", Clicks.SOLD_OUT);

        assertThat(clicks.contradictions()).containsExactly("customer 1 got [order-1, sold-out]");
    }
}
