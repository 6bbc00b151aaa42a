package dev.hotcart.aftersale.invoice;

import dev.hotcart.common.Money;
import dev.hotcart.common.csv.CsvOut;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Sums the documents of a period, for each place and rate. */
@Repository
class TaxReport {
    @Schema(name = "TaxReportItem")
    record Line(
            @Nullable String country,
            @Nullable String region,

            @Schema(description = "Null for taxed orders of earlier releases") @Nullable
            BigDecimal percent,

            long net,
            long tax,
            long refundedNet,
            long refundedTax) {}

    private final JdbcClient jdbc;

    TaxReport(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    List<Line> of(Period period) {
        return jdbc.sql("""
      SELECT country, region, percent, SUM(IF(is_credit, 0, net)), SUM(IF(is_credit, 0, tax)), SUM(IF(is_credit, net, 0)), SUM(IF(is_credit, tax, 0))
      FROM document_tax WHERE day BETWEEN ? AND ?
      GROUP BY country, region, percent ORDER BY country, region, percent""")
                .params(period.from(), period.to())
                .query((row, _) -> new Line(
                        row.getString(1),
                        row.getString(2),
                        plain(row.getBigDecimal(3)),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7)))
                .list();
    }

    static void write(List<Line> lines, Currency currency, CsvOut out) throws IOException {
        out.row(List.of("Country", "Region", "Percent", "Net", "Tax", "Refunded net", "Refunded tax", "Currency"));
        for (Line line : lines) {
            List<Object> cells = new ArrayList<>(List.of(
                    Objects.toString(line.country(), ""),
                    Objects.toString(line.region(), ""),
                    line.percent() == null ? "" : line.percent()));
            LongStream.of(line.net(), line.tax(), line.refundedNet(), line.refundedTax())
                    .forEach(amount -> cells.add(Money.toDecimal(amount, currency)));
            cells.add(currency.getCurrencyCode());
            out.row(cells);
        }
        out.flush();
    }

    /** 20, not 20.0000 or 2E+1. */
    private static @Nullable BigDecimal plain(@Nullable BigDecimal stored) {
        return stored == null
                ? null
                : new BigDecimal(stored.stripTrailingZeros().toPlainString());
    }
}
