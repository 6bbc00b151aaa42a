package dev.hotcart.aftersale.invoice;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.pricing.TaxArea;
import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

@Repository
class DocumentTable {
    private static final int MAX_PAGE_ITEMS = 2_000;

    private final JdbcClient jdbc;
    private final JdbcTemplate template;
    private final JsonMapper json;

    DocumentTable(JdbcClient jdbc, JdbcTemplate template, JsonMapper json) {
        this.jdbc = jdbc;
        this.template = template;
        this.json = json;
    }

    /** Issuers take turns by this lock. The numbers commit with their documents, so none is skipped. */
    Map<Document.Kind, Long> lockLastNumbers() {
        Map<Document.Kind, Long> numbers = new EnumMap<>(Document.Kind.class);
        jdbc.sql("SELECT kind, last_number FROM document_series ORDER BY kind FOR UPDATE")
                .query(row -> {
                    numbers.put(Document.Kind.valueOf(row.getString(1)), row.getLong(2));
                });
        return numbers;
    }

    void insert(List<Document> documents) {
        MultiRowInsert rows = new MultiRowInsert(
                "document (id, kind, number, source_id, order_id, customer_id, buyer, day, contents)");
        MultiRowInsert taxes = new MultiRowInsert(
                "document_tax (day, document_id, position, is_credit, country, region, percent, net, tax)");
        Map<Document.Kind, Long> lastNumbers = new EnumMap<>(Document.Kind.class);
        for (Document each : documents) {
            Document.Buyer buyer = each.buyer();
            rows.add(
                    each.id(),
                    each.kind().name(),
                    each.number(),
                    each.sourceId(),
                    each.orderId(),
                    buyer == null ? null : buyer.customerId(),
                    buyer == null ? null : buyer.address(),
                    each.day(),
                    json.writeValueAsString(each.contents()));
            TaxArea area = each.contents().area();
            int position = 0;
            for (Document.Rate rate : each.rates()) {
                taxes.add(
                        each.day(),
                        each.id(),
                        position++,
                        each.kind() == Document.Kind.CREDIT_NOTE,
                        area.country(),
                        area.region(),
                        rate.percent(),
                        rate.net(),
                        rate.tax());
            }
            lastNumbers.merge(each.kind(), each.number(), Math::max);
        }
        rows.execute(template);
        taxes.execute(template);
        lastNumbers.forEach((kind, number) ->
                template.update("UPDATE document_series SET last_number = ? WHERE kind = ?", number, kind.name()));
    }

    /** Invoices first, and each kind by number. */
    List<Document> ofOrders(Collection<Long> orderIds) {
        return read("order_id", orderIds).stream()
                .sorted(comparing(Document::kind).thenComparingLong(Document::number))
                .toList();
    }

    /** Those of these orders or refunds that have no document. */
    List<Long> lacking(Document.Kind kind, Collection<Long> sourceIds) {
        if (sourceIds.isEmpty()) {
            return List.of();
        }
        Set<Long> issued = jdbc.sql("SELECT source_id FROM document WHERE kind = :kind AND source_id IN (:ids)")
                .param("kind", kind.name())
                .param("ids", sourceIds)
                .query((row, _) -> row.getLong(1))
                .set();
        return sourceIds.stream().filter(id -> !issued.contains(id)).toList();
    }

    Page<Document> list(Period period, Paging paging) {
        record Hit(long id, int items) {}
        List<Hit> hits = jdbc.sql(
                        "SELECT id, JSON_LENGTH(contents, '$.items') FROM document WHERE id < ? AND day BETWEEN ? AND ? ORDER BY id DESC LIMIT ?")
                .params(paging.beforeId(), period.from(), period.to(), paging.rowsToRead())
                .query((row, _) -> new Hit(row.getLong(1), row.getInt(2)))
                .list();
        Page<Long> ids =
                paging.toPage(hits, Hit::id, Hit::items, MAX_PAGE_ITEMS).map(Hit::id);
        return new Page<>(
                read("id", ids.items()).stream()
                        .sorted(comparingLong(Document::id).reversed())
                        .toList(),
                ids.nextCursor());
    }

    long sweptTo(Document.Kind kind) {
        return jdbc.sql("SELECT swept_to FROM document_series WHERE kind = ?")
                .param(kind.name())
                .query(Long.class)
                .single();
    }

    void markSwept(Document.Kind kind, long sourceId) {
        template.update(
                "UPDATE document_series SET swept_to = GREATEST(swept_to, ?) WHERE kind = ?", sourceId, kind.name());
    }

    void eraseBuyer(long customerId) {
        template.update("UPDATE document SET customer_id = NULL, buyer = NULL WHERE customer_id = ?", customerId);
    }

    private List<Document> read(String column, Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : jdbc.sql("SELECT * FROM document WHERE " + column + " IN (:ids)")
                        .param("ids", ids)
                        .query((row, _) -> {
                            String buyer = row.getString("buyer");
                            return new Document(
                                    row.getLong("id"),
                                    Document.Kind.valueOf(row.getString("kind")),
                                    row.getLong("number"),
                                    row.getLong("source_id"),
                                    row.getLong("order_id"),
                                    buyer == null ? null : new Document.Buyer(row.getLong("customer_id"), buyer),
                                    row.getObject("day", LocalDate.class),
                                    json.readValue(row.getString("contents"), Document.Contents.class));
                        })
                        .list();
    }
}
