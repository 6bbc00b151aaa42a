package dev.hotcart.aftersale.invoice;

import dev.hotcart.aftersale.print.Printer;
import dev.hotcart.aftersale.print.Wording;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Money;
import dev.hotcart.common.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class DocumentPrinter {
    private final Printer printer = new Printer("invoice");
    private final ShopProfile profile;

    DocumentPrinter(ShopProfile profile) {
        this.profile = profile;
    }

    /** @param ofOrder the invoice, and then its credit notes */
    void print(Document.Kind kind, List<Document> ofOrder, HttpServletResponse response) {
        List<Document> wanted =
                ofOrder.stream().filter(document -> document.kind() == kind).toList();
        if (wanted.isEmpty()) {
            throw Problem.notFound("credit note");
        }
        printer.print(
                kind.title + " " + wanted.getFirst().name(),
                wanted.stream().map(document -> sheetOf(document, ofOrder.getFirst())),
                response);
    }

    private Map<String, Object> sheetOf(Document document, Document invoice) {
        Document.Contents contents = document.contents();
        Currency currency = Currency.getInstance(contents.currency());
        boolean isInvoice = document.kind() == Document.Kind.INVOICE;
        List<Document.Rate> rates = document.rates();
        Map<String, Object> sheet = new HashMap<>(Map.of(
                "title",
                document.kind().title,
                "number",
                document.name(),
                "day",
                document.day(),
                "orderId",
                document.orderId(),
                "invoice",
                isInvoice ? "" : invoice.name(),
                "taxedIn",
                Wording.joined("-", contents.area().country(), contents.area().region()),
                "seller",
                Optional.ofNullable(contents.seller())
                        .or(() -> Optional.ofNullable(profile.brand().seller()).map(Wording::of))
                        .orElseGet(profile::name),
                "buyer",
                document.buyer() == null ? "Erased" : document.buyer().address(),
                "settled",
                isInvoice ? "Paid" : "Refunded",
                "currency",
                contents.currency()));
        sheet.put(
                "items",
                contents.items().stream().map(item -> rowOf(item, currency)).toList());
        sheet.put(
                "rates",
                rates.stream()
                        .map(rate -> amounts(rate.percent(), rate.net(), rate.tax(), currency))
                        .toList());
        sheet.put(
                "sum",
                amounts(
                        null,
                        rates.stream().mapToLong(Document.Rate::net).sum(),
                        rates.stream().mapToLong(Document.Rate::tax).sum(),
                        currency));
        return sheet;
    }

    private static Map<String, Object> rowOf(Item item, Currency currency) {
        Map<String, Object> row =
                new HashMap<>(amounts(item.percent(), item.total() - item.tax(), item.tax(), currency));
        row.put("name", item.name());
        row.put("quantity", item.quantity() == 0 ? "" : item.quantity());
        row.put(
                "note",
                Wording.joined(
                        " · ",
                        item.sku(),
                        item.unitPrice() == 0 ? null : money(item.unitPrice(), currency) + " each",
                        item.discount() == 0 ? null : "less a discount of " + money(item.discount(), currency)));
        return row;
    }

    private static Map<String, Object> amounts(@Nullable BigDecimal percent, long net, long tax, Currency currency) {
        return Map.of(
                "rate",
                percent == null ? "Not recorded" : percent.stripTrailingZeros().toPlainString() + "%",
                "net",
                money(net, currency),
                "tax",
                money(tax, currency),
                "total",
                money(net + tax, currency));
    }

    private static String money(long minorUnits, Currency currency) {
        return Money.toDecimal(minorUnits, currency).toPlainString();
    }
}
