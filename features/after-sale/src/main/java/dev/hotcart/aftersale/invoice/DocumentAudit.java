package dev.hotcart.aftersale.invoice;

import dev.hotcart.order.Auditor;
import dev.hotcart.order.OrderBooks;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
class DocumentAudit implements Auditor {
    private final JdbcClient jdbc;

    DocumentAudit(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public String rule() {
        return "invoice-numbers";
    }

    @Override
    public List<OrderBooks.Mismatch> mismatches(int limit) {
        return jdbc.sql("""
      SELECT s.kind, CONCAT(COUNT(d.number), ' documents have numbers up to ', s.last_number)
      FROM document_series s LEFT JOIN document d ON d.kind = s.kind
      GROUP BY s.kind, s.last_number
      HAVING COUNT(d.number) != s.last_number OR COALESCE(MAX(d.number), 0) != s.last_number LIMIT ?""")
                .param(limit)
                .query((row, _) -> new OrderBooks.Mismatch(row.getString(1), row.getString(2)))
                .list();
    }
}
