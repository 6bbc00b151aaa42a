package dev.hotcart.importexport;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExportTest {
    private final TestShop shop = TestShop.shared();
    private final Importer importer = new Importer(shop);
    private final Client admin = shop.admin();

    @Test
    void exportedProductsImportBackUnchangedAndNoCellIsAFormula() throws IOException {
        String sku = "-" + importer.prefix();
        String plain = admin.post(
                        "/admin/products",
                        json(
                                "{'name':'=1+1','description':'a < b\\n  & c','taxCategory':'books','variants':[{'sku':'%sA','price':105,'weightGrams':7,'options':{'a':'1','b':'@2','c':'3','d':'4'}},{'sku':'%1$sB','price':0,'options':{'z':'9'}}]}",
                                sku))
                .expect(201)
                .id();
        importer.run(
                "Handle,Title,Body (HTML),Type,Status,Variant Price,Image Src\n§hat,'Tis a hat,<ul><li>Felt &amp; more</li></ul>,Wear > Hats,draft,3,/a.png\n§hat,,,,,,/b.png");
        List<String> ids = List.of(plain, importer.product("hat").get("id").asString());
        List<JsonNode> before = ids.stream()
                .map(id -> admin.get("/admin/products/" + id).at(""))
                .toList();

        String csv = admin.get("/admin/exports/products").expect(200).body();

        assertThat(rowsOf(csv).stream().flatMap(CSVRecord::stream))
                .contains("'=1+1")
                .noneMatch(cell -> cell.matches("(?s)[=+@-].*"));
        assertThat(importer.run(csv, "stock=set").at("/problems")).isEmpty();
        assertThat(ids.stream().map(id -> admin.get("/admin/products/" + id).at("")))
                .containsExactlyElementsOf(before);
    }

    @Test
    void anAccountantGetsARowForEachLineAndColumnsThatAddUp() throws IOException {
        Client ada = shop.newCustomer();
        ada.order(shop.newItem(100, 1), 1).expect(201);
        shop.clock().advance(Duration.ofSeconds(1));
        Instant from = shop.clock().instant();
        String order = ada.pay(ada.order(json(
                                "{'lines':[{'sku':'%s','quantity':2},{'sku':'%s','quantity':1}]}",
                                shop.newItem(1050, 2).sku(),
                                shop.newItem(400, 1).sku()))
                        .id())
                .id();
        admin.withNewKey()
                .post("/admin/orders/" + order + "/refunds", json("{'amount':75}"))
                .expect(201);

        List<CSVRecord> rows = rowsOf(
                admin.get("/admin/exports/orders?from=" + from).expect(200).body());

        assertThat(rows).extracting(row -> row.get("Line total")).containsExactlyInAnyOrder("21.00", "4.00");
        assertThat(rows)
                .extracting(row -> row.get("Order total") + " " + row.get("Refunded"))
                .containsExactly("25.00 0.75", " ");
        assertThat(rows)
                .allMatch(row -> row.get("Payment id").equals("demo-" + order)
                        && !row.get("Paid at").isEmpty());
        admin.get("/admin/exports/orders?from=" + from + "&to=2020-01-01T00:00:00Z")
                .expectInvalid("to");
    }

    @Test
    void aRefundShowsItsDateAndItsTaxAndExcelRoundsNoId() throws IOException {
        admin.post(
                        "/admin/tax-rates",
                        json("{'name':'HST','country':'CA','region':'ON','percent':13,'included':false}"))
                .expect(201);
        shop.clock().advance(Duration.ofSeconds(1));
        Instant from = shop.clock().instant();
        Client ada = shop.newCustomer();
        String sku = shop.newItem(1000, 4).sku();
        String order = ada.pay(ada.order(json(
                                "{'lines':[{'sku':'%s','quantity':4}],'shipTo':{'name':'A','street':'B','city':'C','region':'Ontario','country':'CA'}}",
                                sku))
                        .id())
                .id();
        Stream.of(json("{'lines':[{'sku':'%s','quantity':1}]}", sku), json("{'amount':113}"))
                .forEach(refund -> admin.withNewKey()
                        .post("/admin/orders/" + order + "/refunds", refund)
                        .expect(201));

        CSVRecord row =
                rowsOf(admin.get("/admin/exports/orders?from=" + from).body()).getFirst();

        assertThat(Stream.of("Order", "Region", "Tax rate", "Tax", "Refunded tax", "Refund amounts")
                        .map(row::get))
                .containsExactly(order + "\t", "CA-ON", "13", "5.20", "1.43", "11.30; 1.13");
        assertThat(row.get("Refund dates").split("; ", -1))
                .hasSize(2)
                .allMatch(at -> !Instant.parse(at).isBefore(from));
    }

    private static List<CSVRecord> rowsOf(String csv) throws IOException {
        assertThat(csv).startsWith("\uFEFF");
        return CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv.substring(1)))
                .getRecords();
    }
}
