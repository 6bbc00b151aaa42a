package dev.hotcart.importexport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.Description;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ImportTest {
    private static final String HEADER = "Handle,Title,Variant SKU,Variant Inventory Qty,Variant Price\n";
    private static final String UNTIDY = """
            Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Qty,Variant Price,Image Src,Barcode
            §tee,Tee,"<p class=""lede"">Soft<script>x()</script></p>",Acme,Tops,TRUE,Size,S,'§T-S,120,4,12.50,https://example.com/1.jpg,
            §jug,Jug,,Acme,Home,FALSE,Title,Default Title,,,,9,,
            §tee,,,,,,,M,§T-S,130,-2,12.50,,
            §tee,,,,,,,L,%s,140,7,13,,
            §tee,,,,,,,,,,,,https://example.com/2.jpg,
            """.formatted("X".repeat(65));

    private final TestShop shop = TestShop.shared();
    private final Importer importer = new Importer(shop);

    @AfterEach
    void stockIsWhatItsAdjustmentsAddUpTo() {
        Inventory inventory = shop.bean(0, Inventory.class);
        Map<String, Long> adjusted = inventory.adjustedUnits();
        assertThat(inventory.levels()).allMatch(level -> level.received() == adjusted.getOrDefault(level.sku(), 0L));
    }

    @Test
    void everyVariantOfAnUntidyFileArrives() {
        Answer job = importer.run(UNTIDY);

        assertThat(Stream.of("/status", "/rows", "/products", "/variants").map(job::text))
                .containsExactly("DONE", "5", "2", "4");
        assertThat(importer.variants("tee"))
                .containsExactly(
                        "T-S 1250 x4 {\"Size\":\"S\"}",
                        "tee-m 1250 x0 {\"Size\":\"M\"}",
                        "tee-l 1300 x7 {\"Size\":\"L\"}");
        assertThat(importer.variants("jug")).containsExactly("jug 900 x0 {}");
        JsonNode tee = importer.product("tee");
        await().until(() -> shop.visitor()
                .get("/products?q=" + importer.prefix() + "T-S")
                .at("/items/0")
                .equals(tee));
        assertThat(Stream.of("/descriptionHtml", "/description", "/images/1", "/variants/2/weightGrams")
                        .map(field -> tee.at(field).asString()))
                .containsExactly("<p>Soft</p>", "Soft", "https://example.com/2.jpg", "140");
        assertThat(shop.visitor()
                        .get("/products/" + tee.get("id").asString() + "/stock")
                        .texts("/items", "available"))
                .containsExactly("4", "0", "7");
        shop.visitor()
                .get("/products/" + importer.product("jug").get("id").asString())
                .expect(404);
        assertThat(Importer.problemsOf(job))
                .containsExactlyInAnyOrder(
                        "WARNING 1 Vendor",
                        "WARNING 3 Variant Inventory Qty",
                        "WARNING 3 Variant SKU",
                        "WARNING 4 Variant Inventory Qty",
                        "WARNING 4 Variant SKU",
                        "WARNING 5 Variant SKU");
    }

    @Test
    void aDryRunReportsTheSameAndASecondImportChangesNothing() {
        Answer dry = importer.run(UNTIDY, "dryRun=true");
        assertThat(importer.product("tee").isMissingNode()).isTrue();
        Answer first = importer.run(UNTIDY);
        JsonNode tee = importer.product("tee");

        Answer second = importer.run(UNTIDY);

        assertThat(List.of(dry.at("/problems"), second.at("/problems"))).containsOnly(first.at("/problems"));
        assertThat(importer.product("tee")).isEqualTo(tee);
    }

    @Test
    void importingAgainUndoesNoSaleUnlessStockIsSet() {
        importer.run(HEADER + "§mug,Mug,§MUG,10,5");
        shop.newCustomer()
                .order(new Item(importer.prefix() + "MUG", "", shop.admin()), 3)
                .expect(201);

        importer.run(HEADER + "§mug,Mug,§MUG,10,6\n§mug,,§NEW,2,6");
        assertThat(importer.variants("mug")).containsExactly("MUG 600 x7 {}", "NEW 600 x2 {}");

        importer.run(HEADER + "§mug,Mug,§MUG,1,6\n§mug,,§NEW,9,6", "stock=set");
        assertThat(importer.variants("mug")).containsExactly("MUG 600 x1 {}", "NEW 600 x9 {}");
    }

    @Test
    void aColumnThatIsLeftOutChangesNothing() {
        importer.run(UNTIDY);

        importer.run("Handle,Variant SKU,Variant Price\n§tee,§T-S,11", "stock=set");

        assertThat(importer.variants("tee")).containsExactly("T-S 1100 x4 {\"Size\":\"S\"}");
        assertThat(importer.product("tee").toString())
                .contains("<p>Soft</p>", "2.jpg", "\"Tee\"")
                .doesNotContain("\"categoryId\":null");
    }

    @Test
    void aPriceListWithoutSkusFindsVariantsByTheirOptions() {
        importer.run(UNTIDY);

        Answer job = importer.run(
                "Handle,Option1 Name,Option1 Value,Variant Price\n§tee,Size,S,1\n§tee,,L,2\n§jug,Size,XL,3");

        assertThat(importer.variants("tee"))
                .containsExactly("T-S 100 x4 {\"Size\":\"S\"}", "tee-l 200 x7 {\"Size\":\"L\"}");
        assertThat(Importer.problemsOf(job)).containsExactly("WARNING 2", "ERROR 4 Variant SKU");
    }

    @Test
    void largeProductsAreUpdatedByAShortFile() {
        String body = "词".repeat(Description.MAX_LENGTH);
        importer.run(IntStream.range(0, 12)
                .mapToObj(i -> "§%d,P,%s,§%1$d,1\n".formatted(i, body))
                .collect(joining("", "Handle,Title,Body (HTML),SKU,Price\n", "")));

        Answer job = importer.run(
                IntStream.range(0, 12).mapToObj("§%d,2\n"::formatted).collect(joining("", "Handle,Price\n", "")));

        assertThat(job.number("/products")).isEqualTo(12);
        assertThat(importer.variants("11")).containsExactly("11 200 x0 {}");
        assertThat(importer.product("11").get("description").asString()).isEqualTo(body);
    }

    @Test
    void wooCommercesSimilarSkusStayApartAndADisabledVariationStaysOffSale() {
        String header = "Type,SKU,Name,Published,Regular price,Parent\n";
        importer.run(header + "variable,§s10,S10,1,,\nvariation,§on,On,1,1,§s10\nvariation,§off,Off,0,,§s10");

        importer.run(header + "simple,§s10+,S10 plus,1,2,");

        assertThat(importer.variants("s10")).containsExactly("on 100 x0 {}");
    }

    @Test
    void aBadRowFailsOnlyItsProduct() {
        Answer job = importer.run(HEADER + """
                §a,A,§A1,1,1
                §a,,§A2,1,twelve
                §b,B,§B,1,"1,250"

                §c,C, tall,§C,1,1
                §d,D,§D,1,1
                §e,"E,§E,1,1
                §f,F,§F,1,1""");

        assertThat(Importer.problemsOf(job))
                .containsExactly("ERROR 3 Variant Price", "ERROR 4 Variant Price", "ERROR 6", "ERROR 8");
        assertThat(Stream.of("a", "b", "c", "d", "e")
                        .filter(handle -> !importer.product(handle).isMissingNode()))
                .containsExactly("d");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFHandle,Title,Variant SKU,Variant Inventory Qty,Variant Price\r\n§mug,Mug,§MUG,3,1234.5\r\n",
                "My products;;\n\nHANDLE;title;variant sku;Variant Inventory Qty;Variant Price\n;;;;\n§mug;Mug;§MUG;3,0;1.234,50",
                "Title\tURL handle\tSKU\tInventory quantity\tPrice\tCompare-at price\n Mug \t§mug\t§MUG\t3\t1.2345E+03"
            })
    void aFileAsExcelSavesItGivesTheSame(String csv) {
        assertThat(importer.run(csv).at("/problems")).isEmpty();

        assertThat(importer.variants("mug")).containsExactly("MUG 123450 x3 {}");
    }

    @Test
    void wooCommercesVariationsFindTheirParentWhereverItIs() {
        Answer job = importer.run("""
                ID,Type,SKU,Name,Published,Description,Stock,Weight (lbs),Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
                8,variation,§cap-red,Cap - Red,1,,2,,.5,,,id:7,Colour,Red
                7,variable,§cap,Cap,1,Wool\\ncap,,.5,,"Wear, Wear > Hats","https://example.com/a.jpg, https://example.com/b.jpg",,Colour,"Red, Blue"
                9,"simple, downloadable",§song,Song,0,,,,3,,,,,
                10,grouped,§set,Set,1,,,,,,,,,
                11,variation,§cap-blue,Cap - Blue,1,,1,1,2,,,§cap,Colour,Blue
                12,variation,§lost,Lost,1,,1,,2,,,nobody,,""");

        assertThat(importer.variants("cap"))
                .containsExactly("cap-red 50 x2 {\"Colour\":\"Red\"}", "cap-blue 200 x1 {\"Colour\":\"Blue\"}");
        JsonNode cap = importer.product("cap");
        assertThat(cap.findValuesAsString("weightGrams")).containsExactly("227", "454");
        assertThat(cap.get("description").asString()).isEqualTo("Wool cap");
        assertThat(shop.bean(0, BulkCatalog.class)
                        .categoryPaths()
                        .get(Long.valueOf(cap.get("categoryId").asString())))
                .containsExactly("Wear", "Hats");
        assertThat(importer.product("song").get("draft").asBoolean()).isTrue();
        assertThat(Importer.problemsOf(job))
                .containsExactly("WARNING 1 Categories", "WARNING 4 Stock", "WARNING 5 Type", "ERROR 7 Parent");
    }

    @Test
    void aFileThatCannotBeReadSaysWhyAndChangesNothing() {
        Map<String, byte[]> files = Map.of(
                "has no header", "Name,Cost\nMug,1".getBytes(UTF_8),
                "not UTF-8",
                        (HEADER + importer.prefix() + "mug,Mug,,1,1\n".repeat(9_000) + "x,Café,,1,1")
                                .getBytes(ISO_8859_1),
                "2 million characters", (HEADER + "x,\"" + "x".repeat(3 << 20)).getBytes(UTF_8));

        files.forEach((cause, bytes) -> {
            // With no length, so that the body comes in chunks.
            Answer job = importer.awaitEnd(importer.start(
                    HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(bytes)), ""));
            assertThat(job.text("/status") + " " + job.text("/problems/0/message"))
                    .startsWith("FAILED")
                    .contains(cause);
        });

        assertThat(importer.product("mug").isMissingNode()).isTrue();
    }

    @Test
    void aFileOverTheLimitIsRefusedBeforeItIsSent() throws IOException {
        URI url = URI.create(shop.admin().urls().apply(0));
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            socket.getOutputStream()
                    .write(
                            "POST /api/v1/admin/imports HTTP/1.1\r\nHost: shop\r\nAuthorization: %s\r\nContent-Type: text/csv\r\nContent-Length: %d\r\n\r\n"
                                    .formatted(shop.admin().headers().get("Authorization"), (100 << 20) + 1)
                                    .getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void anImportThatIsCutOffGoesOnWithoutSettingStockTwiceAndRunsAlone() {
        importer.run(HEADER + "§last,Last,§LAST,1,1");
        String csv = IntStream.range(0, 1_200)
                .mapToObj(i -> "§%d,P,§%d,5,1\n".formatted(i, i))
                .collect(joining("", HEADER, "§last,Last,§LAST,8,1"));
        var body = HttpRequest.BodyPublishers.ofString(csv.replace("§", importer.prefix()));
        Answer started;
        try (var _ = shop.backends()
                .holding("SELECT * FROM stock WHERE sku = '" + importer.prefix() + "LAST' FOR UPDATE")
                .inject()) {
            started = importer.start(body, "stock=set").expect(202);
            await().until(() -> !importer.product("999").isMissingNode());
            importer.start(body, "").expectProblem(409, "import-running");
            shop.newCustomer()
                    .order(new Item(importer.prefix() + "0", "", shop.admin()), 2)
                    .expect(201);
            shop.restartAround(() -> {});
        }

        assertThat(importer.awaitEnd(started).number("/products")).isEqualTo(1_201);

        assertThat(Stream.of("0", "1199", "LAST").map(sku -> importer.available(importer.prefix() + sku)))
                .containsExactly(3L, 5L, 8L);
    }
}
