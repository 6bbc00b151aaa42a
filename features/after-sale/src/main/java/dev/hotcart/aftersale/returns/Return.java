package dev.hotcart.aftersale.returns;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.aftersale.ReturnEvent;
import dev.hotcart.common.AsString;
import dev.hotcart.order.OrderDetails;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
record Return(
        @AsString long id,
        @AsString long orderId,
        @AsString long customerId,
        Status status,
        List<ReturnEvent.Units> lines,
        String reason,
        Instant createdAt,
        @Nullable Instant decidedAt,
        @AsString @Nullable Long decidedBy,
        @Nullable String declineReason,
        @AsString @Nullable Long refundId,
        @Nullable Boolean restocked) {
    @Schema(name = "ReturnStatus")
    enum Status {
        REQUESTED,
        RECEIVED,
        DECLINED
    }

    static Return requested(long id, OrderDetails order, List<ReturnEvent.Units> lines, String reason, Instant now) {
        return new Return(
                id, order.id(), order.customerId(), Status.REQUESTED, lines, reason, now, null, null, null, null, null);
    }

    Return received(long refund, boolean restock, long byId, Instant now) {
        return new Return(
                id, orderId, customerId, Status.RECEIVED, lines, reason, createdAt, now, byId, null, refund, restock);
    }

    Return declined(String why, long byId, Instant now) {
        return new Return(
                id, orderId, customerId, Status.DECLINED, lines, reason, createdAt, now, byId, why, null, null);
    }

    static SortedMap<String, Long> bySku(List<ReturnEvent.Units> lines) {
        return lines.stream()
                .collect(groupingBy(ReturnEvent.Units::sku, TreeMap::new, summingLong(ReturnEvent.Units::quantity)));
    }
}
