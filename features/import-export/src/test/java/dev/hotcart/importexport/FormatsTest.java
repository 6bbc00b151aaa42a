package dev.hotcart.importexport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What the columns of each exporter mean. */
class FormatsTest {
    private static final String SHOES = """
            Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price
            §shoe,Shoe,Size,8,§S8,10
            §shoe,,,9,,10""";

    private final TestShop shop = TestShop.shared();
    private final Importer importer = new Importer(shop);

    @Test
    void aVariationHasItsOwnTaxClassOrItsParents() {
        importer.run("""
                Type,SKU,Name,Tax status,Tax class,Regular price,Parent
                variable,§tee,Tee,taxable,clothing,,
                variation,§child,,taxable,reduced-rate,1,§tee
                variation,§adult,,taxable,parent,1,§tee
                variation,§fur,,none,,1,§tee""");

        assertThat(importer.product("tee").get("taxCategory").asString()).isEqualTo("clothing");
        assertThat(ofVariants("tee", "taxCategory")).containsExactly("reduced-rate", "", "standard");
        assertThat(ofVariants("tee", "taxable")).containsExactly("true", "true", "false");
    }

    @Test
    void shopifysExemptionsAndCompareAtPricesArriveAndAreExported() {
        importer.run(
                "Handle,Title,Variant SKU,Variant Price,Variant Compare At Price,Variant Taxable\n§tea,Tea,§A,5,7.50,FALSE\n§tea,,§B,5,,TRUE");
        JsonNode tea = importer.product("tea");

        importer.run(shop.admin().get("/admin/exports/products").body());

        assertThat(ofVariants("tea", "taxable")).containsExactly("false", "true");
        assertThat(ofVariants("tea", "compareAtPrice")).containsExactly("750", "");
        assertThat(importer.product("tea")).isEqualTo(tea);
    }

    @Test
    void aBlankValueStandsForEachOfTheParentsAndItsStockIsSplit() {
        Answer job = importer.run("""
                Type,SKU,Name,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
                variable,§tee,Tee,,,,Size,"S, M, L"
                variation,§any,,5,1,§tee,Size,
                variation,§big,,7,2,§tee,Size,L""");

        assertThat(importer.variants("tee"))
                .containsExactly(
                        "any-s 100 x3 {\"Size\":\"S\"}",
                        "any-m 100 x2 {\"Size\":\"M\"}",
                        "big 200 x7 {\"Size\":\"L\"}");
        assertThat(Importer.problemsOf(job)).containsExactly("WARNING 3 Stock");
    }

    @Test
    void aValueThatIsAddedLaterMultipliesNoStock() {
        String csv =
                "Type,SKU,Name,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\nvariable,§tee,Tee,,,,Size,\"%s\"\nvariation,§any,,10,1,§tee,Size,";
        importer.run(csv.formatted("S, M"));

        importer.run(csv.formatted("S, M, L"));

        assertThat(Stream.of("s", "m", "l").map(size -> importer.available(importer.prefix() + "any-" + size)))
                .containsExactly(5L, 5L, 0L);
    }

    @Test
    void aVariationThatComesBackKeepsItsSale() {
        assertThat(Stream.of(1, 0, 1)
                        .map(published -> importer.run("""
                        Type,SKU,Name,Published,Regular price,Sale price,Date sale price ends,Parent
                        variable,§tee,Tee,1,,,,
                        variation,§a,,1,1,,,§tee
                        variation,§b,,%d,9,8,2099-01-01,§tee""".formatted(published)).text("/status")))
                .containsOnly("DONE");
        assertThat(ofVariants("tee", "price")).containsExactly("100", "800");
    }

    @Test
    void aBlankTaxCodeOfShopifysIsTheStandardOne() {
        importer.run(
                "Handle,Title,Variant SKU,Variant Price,Variant Taxable,Variant Tax Code\n§tee,Tee,§A,5,TRUE,child\n§tee,,§B,5,TRUE,");

        assertThat(ofVariants("tee", "taxCategory")).containsExactly("", "standard");
    }

    @Test
    void entitiesAreRead() {
        importer.run("Type,SKU,Name,Regular price,Categories\nsimple,§soap,Soap &amp; Co,1,Bath &amp; Body > A &gt; B");

        JsonNode soap = importer.product("soap");
        assertThat(soap.get("name").asString()).isEqualTo("Soap & Co");
        assertThat(shop.bean(0, BulkCatalog.class)
                        .categoryPaths()
                        .get(soap.get("categoryId").asLong()))
                .containsExactly("Bath & Body", "A > B");
    }

    @Test
    void aSalePriceIsChargedWithinItsDates() {
        String csv = """
                Type,SKU,Name,Stock,Regular price,Sale price,Date sale price starts,Date sale price ends
                simple,§now,A,1,10,8,2020-01-01 0:00:00,2099-06-30
                simple,§past,B,1,10,8,2020-01-01,2020-01-02 23:59:59
                simple,§always,C,1,10,8,,
                simple,§excel,D,1,10,8,1/2/2020,""";
        importer.run(csv);

        assertThat(Importer.problemsOf(importer.run(csv))).containsExactly("ERROR 5 Date sale price starts");
        assertThat(Stream.of("now", "past", "always")
                        .map(handle -> ofVariants(handle, "price").getFirst()))
                .containsExactly("800", "1000", "800");
        assertThat(importer.product("now").at("/variants/0/sale/endsAt").asString())
                .startsWith("2099-07-01T00:00:00");
        assertThat(ofVariants("always", "compareAtPrice")).containsExactly("1000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                """
        Handle,Title,Option1 Name,Option1 Value,SKU,Location,Unavailable,Committed,Available,On hand
        §shoe,Shoe,Size,8,§S8,Shop,0,1,2,3
        §shoe,Shoe,Size,9,,Shop,not stocked,not stocked,not stocked,not stocked
        §shoe,Shoe,Size,8,§S8,Depot,0,0,4,4
        §shoe,Shoe,Size,9,,Depot,0,0,1,1""",
                """
        Stock of today;;
        Handle;Option1 Name;Option1 Value;SKU;Location;Available (not editable);On hand (current);On hand (new)
        §shoe;Size;8;§S8;Shop;1;1;6,0
        §shoe;Size;9;;Shop;1;1;""",
                "\uFEFFHandle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO,Shop,Depot\r\n§shoe,Shoe,Size,8,§S8,640399,PT,2,4\r\n§shoe,,,9,,,,not stocked,1"
            })
    void stockThatTheProductsLackComesFromTheInventoryFileAndUndoesNoSale(String inventory) {
        assertThat(importer.run(SHOES).body()).contains("inventory export");

        assertThat(importer.run(inventory).number("/errors")).isZero();
        assertThat(importer.variants("shoe"))
                .containsExactly("S8 1000 x6 {\"Size\":\"8\"}", "shoe-9 1000 x1 {\"Size\":\"9\"}");

        shop.newCustomer()
                .order(new Item(importer.prefix() + "S8", "", shop.admin()), 2)
                .expect(201);
        assertThat(importer.run(inventory).body()).contains("--stock set");
        assertThat(importer.available(importer.prefix() + "S8")).isEqualTo(4);
    }

    @Test
    void twinsAndHostileHtmlFailOnlyTheirProducts() {
        String html = "<p><a title='" + "a".repeat(32000) + "'>x" + "<p>x".repeat(8000);

        Answer job = importer.run(
                "Handle,Title,Body (HTML),Option1 Value,SKU,Inventory quantity,Price\n§a,A,%s,S,§A,1,1\n§b,B,,S,§B,1,1\n§b,,,s,§C,1,1\n§d,D,,S,§D,1,1"
                        .formatted(html));

        assertThat(Importer.problemsOf(job)).containsExactly("ERROR 2 Body (HTML)", "ERROR 4");
        assertThat(importer.product("b").isMissingNode()).isTrue();
        assertThat(job.number("/products")).isOne();
    }

    @Test
    void anImportThatKeepsKillingItsInstanceIsGivenUp() {
        shop.backends()
                .sql()
                .sql("ALTER TABLE outbox_call ALTER unfinished SET DEFAULT 3")
                .update();
        try {
            assertThat(importer.run(SHOES).text("/problems/0/message")).contains("An instance died");
        } finally {
            shop.backends()
                    .sql()
                    .sql("ALTER TABLE outbox_call ALTER unfinished SET DEFAULT 0")
                    .update();
        }
    }

    private List<String> ofVariants(String handle, String field) {
        return importer.product(handle)
                .path("variants")
                .valueStream()
                .map(variant -> variant.path(field).asString(""))
                .toList();
    }
}
