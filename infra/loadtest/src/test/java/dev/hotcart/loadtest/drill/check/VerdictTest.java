package dev.hotcart.loadtest.drill.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VerdictTest {

    private final Story story = new Story();

    @Test
    void retriesRepeatedEventsAndATrueSoldOutBreakNoPromise() {
        story.acknowledge(2, "1", "key-1", 3);
        story.deliveries.addAll(List.copyOf(story.deliveries));
        story.soldOut(3, "key-2");

        assertThat(story.verdict().violations()).isEmpty();
    }

    @Test
    void anAcknowledgedOrderThatMysqlLacksIsLost() {
        story.acknowledge(2, "2", "key-2", 1);

        assertThat(story.verdict().count(Verdict.Loss.LOST)).isEqualTo(1);
        assertBroken("P1: 1 lost");
    }

    @Test
    void twoOrdersUnderOneKeyAreADuplicate() {
        story.restock(2, 3);
        story.paidOrder(3, "2", "key-1", 3);

        assertThat(story.verdict().count(Verdict.Loss.DUPLICATED)).isEqualTo(1);
        assertBroken("P4: 1 duplicated");
    }

    @Test
    void aRetryMustGetItsOrderEvenAfterTheSellOut() {
        story.soldOut(2, "key-1");

        assertBroken("P4: a retry did not get its order");
    }

    @Test
    void aUnitTooManyIsOversold() {
        story.paidOrder(2, "2", "key-2", 1);

        assertThat(story.verdict().count(Verdict.Loss.OVERSOLD)).isEqualTo(1);
        assertBroken("P2: 1 oversold");
    }

    @Test
    void anOversoldUnitCountsThoughItsOrderClosedLater() {
        story.closedOrder(2, "2", 5);

        assertBroken("P2: 1 oversold");
    }

    @Test
    void unitsThatNoOneCouldBuyAreStranded() {
        story.restock(2, 4);

        assertThat(story.verdict().count(Verdict.Loss.STRANDED)).isEqualTo(4);
        assertBroken("P2: 4 stranded");
    }

    @Test
    void soldOutIsFalseWhileAddedStockIsOnSale() {
        story.restock(2, 1);
        story.soldOut(3, "key-2");
        story.paidOrder(20, "3", "key-3", 1);
        assertBroken("P3: 1 units");

        story.outage(1.5, 2.5);
        assertThat(story.verdict().violations()).isEmpty();

        story.soldOut(8, "key-4");
        assertBroken("P3: 1 units");
    }

    @Test
    void anOrderMustNotCloseEarly() {
        story.closedOrder(0.2, "2", 0.9);

        assertBroken("P5: closed early");
    }

    @Test
    void onlyAFaultExcusesALateClose() {
        story.restock(2, 1);
        story.closedOrder(3, "2", 9);
        story.paidOrder(40, "3", "key-3", 1);
        assertBroken("P5: closed late");

        story.outage(4, 5);
        assertThat(story.verdict().violations()).isEmpty();
    }

    @Test
    void aSecondPaymentMustBecomeARefund() {
        story.call(2, new Request.Pay("again", "1", 300), 200, Map.of());

        assertBroken("P6: is unaccounted for");
    }

    @Test
    void aMissingEventIsFound() {
        story.deliveries.removeLast();

        assertBroken("P7: published [order.placed] instead of [order.placed, order.paid]");
    }

    @Test
    void firstDeliveriesMustBeInOrder() {
        Collections.reverse(story.deliveries);

        assertBroken("P7: published [order.paid, order.placed]");
    }

    @Test
    void anEventMustNotCountTwice() {
        story.unitsCountedTwice = 3;

        assertBroken("P7: the best sellers count 6");
    }

    @Test
    void theOtherInstanceMayShowAnOldProductForASecond() {
        story.reprice(2, 200);
        story.call(3, 1, new Request.View("mug"), 200, Map.of("version", 1));
        assertThat(story.verdict().violations()).isEmpty();

        story.call(3.2, 1, new Request.View("mug"), 200, Map.of("version", 1));
        assertBroken("P8: a view missed");
    }

    @Test
    void anOrderMustNotHaveAReplacedPrice() {
        story.reprice(0.5, 200);

        assertBroken("P8: priced with an outdated price");
    }

    @Test
    void a503MustSayWhenToRetry() {
        story.call(2, Story.order("key-2", 1), 503, Map.of());

        assertBroken("P9: an improper answer");
    }

    @Test
    void onlyAnAbsentInstanceMayStaySilent() {
        story.call(2, Story.order("key-2", 1), Call.NO_ANSWER, Map.of());
        story.outage(1, 3, new Outage.Absence(1, Story.at(1), Story.at(3)));
        assertBroken("P9: no quick answer");

        story.outage(1, 3, new Outage.Absence(0, Story.at(1), Story.at(3)));
        assertThat(story.verdict().violations()).isEmpty();
    }

    @Test
    void aCallThatWaitedForAFrozenInstanceIsDueFiveSecondsAfterItWakes() {
        story.outage(1, 9, new Outage.Absence(0, Story.at(1), Story.at(9)));
        story.passedOn(2, 9.1);
        assertThat(story.verdict().violations()).isEmpty();

        story.passedOn(2, 14.1);
        assertBroken("P9: no quick answer");
    }

    @Test
    void aRefundOfAUnitsShareBreaksNoPromise() {
        story.refund(2, Story.PRICE);

        assertThat(story.verdict().violations()).isEmpty();
    }

    @Test
    void aRefundMustNotBeMoreThanItsShare() {
        story.refund(2, Story.PRICE + 1);

        assertBroken("P11: a refund is not its share");
    }

    @Test
    void aCouponMustCountOnlyItsOrders() {
        story.couponUses = 1;

        assertBroken("P12: 0 orders keep the coupon");
    }

    @Test
    void aCouponMustNotBeRefusedWhileUsesAreLeft() {
        story.call(2, Story.order("key-2", 1), 409, Map.of("code", "coupon-used-up"));

        assertBroken("P12: only 0 uses were taken");
    }

    private void assertBroken(String violation) {
        assertThat(story.verdict().violations()).singleElement().asString().startsWith(violation);
    }
}
