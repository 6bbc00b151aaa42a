package dev.hotcart.loadtest.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.replay.ReplayPlan.Line;
import dev.hotcart.loadtest.replay.ReplayPlan.Order;
import dev.hotcart.loadtest.replay.ReplayPlan.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayPlanTest {

    private static final String HEADER = "InvoiceNo,StockCode,Description,Quantity,UnitPrice,CustomerID\n";

    @TempDir
    Path folder;

    @Test
    void anInvoiceIsOneOrderWhereverItsRowsStand() throws IOException {
        ReplayPlan plan = plan(HEADER + """
                1,JUG,Jug,2,4.50,7.0
                2,JUG,Jug,1,4.50,7
                1,GIFT WRAP,Wrap,1,0.40,7.0
                1,JUG,Jug,3,4.50,7.0
                """);

        assertThat(plan.orders())
                .containsExactly(
                        new Order("1", "customer 7", List.of(new Line("JUG", 5), new Line("GIFT WRAP", 1))),
                        new Order("2", "customer 7", List.of(new Line("JUG", 1))));
    }

    @Test
    void aProductTakesItsCommonestNameAndPriceThatAreNotBlank() throws IOException {
        ReplayPlan plan = plan(HEADER + """
                1,JUG,,1,0,7
                1,JUG,,1,0,7
                1,JUG,Old jug,1,9.99,7
                2,JUG,"Jug, 7"" tall",1,4.35,7
                3,JUG,"Jug, 7"" tall",1,4.35,7
                3,jug,,2,0.001,7
                """);

        assertThat(plan.products())
                .containsExactly(new Product("JUG", "Jug, 7\" tall", 435, 5), new Product("jug", "jug", 0, 2));
    }

    @Test
    void eachInvoiceWithoutACustomerHasAGuestOfItsOwn() throws IOException {
        assertThat(plan(HEADER + "1,JUG,Jug,1,1,\n2,JUG,Jug,1,1,\n").buyers()).containsExactly("guest 1", "guest 2");
    }

    @Test
    void rowsThatAreNotSalesAreSkippedAndCounted() throws IOException {
        ReplayPlan plan = plan(HEADER + """
                1,JUG,Jug,1,1,7
                C2,JUG,Jug,-1,1,7
                3,JUG,broken,-4,0,
                4,CUP,lost,0,0,
                A5,DEBT,Write-off,1,-80.5,
                """);

        assertThat(plan.products()).containsExactly(new Product("JUG", "Jug", 100, 1));
        assertThat(plan.skippedRowsByReason())
                .containsOnly(
                        entry("a return (the invoice starts with C)", 1L),
                        entry("a stock correction (the quantity is 0 or less)", 2L),
                        entry("an accounting entry (the price is negative)", 1L));
    }

    @Test
    void anInvoiceTooLongForOneOrderIsSplit() throws IOException {
        String rows =
                IntStream.range(0, 2_001).mapToObj("1,S%d,,1,1,7\n"::formatted).collect(joining());

        assertThat(plan(HEADER + rows).orders())
                .extracting(order -> order.lines().size())
                .containsExactly(2_000, 1);
    }

    @Test
    void aLongNameIsCutBetweenCharacters() throws IOException {
        String fits = "x".repeat(199);

        assertThat(plan(HEADER + "1,JUG," + fits + "😀,1,1,7")
                        .products()
                        .getFirst()
                        .name())
                .isEqualTo(fits);
    }

    @Test
    void aFileFromASpreadsheetReadsLikeACleanOne() throws IOException {
        String saved = """
                \uFEFFcustomer id,Note,QUANTITY,unit_price,Invoice No,StockCode,Description
                ,,,,,,
                7, , 2.0 ,4.5,1, JUG , "Jug"

                """.replace("\n", "\r\n");

        assertThat(plan(saved)).isEqualTo(plan(HEADER + "1,JUG,Jug,2,4.50,7"));
    }

    @Test
    void semicolonsTabsExponentsAndATitleGiveTheSamePlan() throws IOException {
        ReplayPlan clean = plan(HEADER + "1,JUG,Jug,120,2.55,");

        assertThat(plan("Sales in March\n\n" + HEADER.replace(',', ';') + "1;JUG;Jug;120;2,55;"))
                .isEqualTo(clean);
        assertThat(plan(HEADER.replace(',', '\t') + "1\tJUG\tJug\t1.20E+02\t2.55E+00\t"))
                .isEqualTo(clean);
        assertThatThrownBy(() -> plan(HEADER.replace(',', ';') + "1;JUG;Jug;1;1.250;"))
                .hasMessageContaining("thousands");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2,JUG,Jug,two,1,7         | Quantity is 'two'
            2,JUG,Jug,1.5,1,7         | Quantity is '1.5'
            2,JUG,Jug,1.000,1,7       | Quantity is '1.000'
            2,JUG,Jug,1,"4,50",7      | UnitPrice is '4,50'
            2,JUG,Jug,1,1e999999999,7 | UnitPrice is '1e999999999'
            2,,Jug,1,1,7              | StockCode is empty
            ,JUG,Jug,1,1,7            | InvoiceNo is empty
            2,JUG,Jug, tall,1,1,7     | it has 7 cells, but the header has 6
            2,JUG,"Jug,1,1,7          | a quoted cell must end with a quote
            1,JUG,Jug,1000000,1,7     | its invoice has
            """)
    void aMalformedRowIsNamedWithItsCause(String row, String cause) {
        assertThatThrownBy(() -> plan(HEADER + "1,JUG,Jug,1,1,7\n\n" + row))
                .isInstanceOf(LoadTestException.class)
                .hasMessageStartingWith("Row 4: " + cause);
    }

    @Test
    void aFileWithoutTheColumnsOrWithoutRowsIsRefused() {
        assertThatThrownBy(() -> plan(HEADER.replace("InvoiceNo", "Bill")))
                .hasMessageContaining("no column named InvoiceNo");
        assertThatThrownBy(() -> plan(HEADER.replace(',', '|'))).hasMessageContainingAll("no header", "semicolons");
        assertThatThrownBy(() -> plan("Quantity," + HEADER))
                .hasMessageContaining("more than one column named Quantity");
        assertThatThrownBy(() -> plan(HEADER)).hasMessageContaining("no invoice rows");
    }

    @Test
    void anotherEncodingIsRefusedUntilItIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("latin.csv"), HEADER + "1,GIFT,£5 voucher,1,5,7", ISO_8859_1);

        assertThatThrownBy(() -> RetailFile.read(file, UTF_8)).hasMessageContaining("--encoding");
        assertThat(RetailFile.read(file, ISO_8859_1))
                .extracting(Row::description)
                .containsExactly("£5 voucher");
    }

    private ReplayPlan plan(String text) throws IOException {
        return ReplayPlan.of(RetailFile.read(Files.writeString(folder.resolve("day.csv"), text), UTF_8));
    }
}
