package dev.hotcart.aftersale.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.order.Tracking;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackingFileTest {
    private static final long ID = 264_339_771_587_825_664L;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Order id,Carrier,Tracking number\n264339771587825664,DHL,00340\n",
                "\uFEFFShipments of Monday\r\n\r\nTracking No.;Weight;COURIER;Order #\r\n'00340;1,5;DHL;#264339771587825664\r\n;;;\r\n",
                "order_id\tcarrier\ttracking_number\n=\"264339771587825664\"\t DHL \t=\"00340\"",
                "264339771587825664,DHL,00340"
            })
    void aFileReadsTheSameHoweverItWasSaved(String file) throws IOException {
        assertThat(read(file)).singleElement().isInstanceOfSatisfying(TrackingFile.Parcel.class, parcel -> {
            assertThat(parcel.orderId()).isEqualTo(ID);
            assertThat(parcel.tracking()).isEqualTo(new Tracking("DHL", "00340", null));
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2.6434E+17;DHL;1|rounded-id|2.6434E+17",
                "2,6434E+17;DHL;1|rounded-id|2,6434E+17",
                "264339771587825000;DHL;1|rounded-id|264339771587825000",
                "264339771587825664;USPS;9.40011E+21|rounded-tracking-number|9.40011E+21",
                "264339771587825664;USPS;9400111202555840000000|rounded-tracking-number|94001112",
                "264339771587825664;DHL;|unreadable|no tracking number",
                "Total;;3|unreadable|Total"
            })
    void whatASpreadsheetHasChangedIsRefusedByName(String row, String code, String named) throws IOException {
        assertThat(read("Order;Carrier;Tracking\n" + row))
                .singleElement()
                .isInstanceOfSatisfying(TrackingFile.Fault.class, fault -> {
                    assertThat(fault.code()).isEqualTo(code);
                    assertThat(fault.detail()).contains(named);
                });
    }

    @Test
    void anIdThatEndsInZerosCountsAmongManyWholeOnesOrIfItCanBeNoOther() throws IOException {
        String round = "264339771587825000,DHL,1\n";
        String whole = ID + ",DHL,2\n";

        assertThat(read(round + whole).getFirst()).isInstanceOf(TrackingFile.Fault.class);
        assertThat(read(round + whole.repeat(19))).hasOnlyElementsOfType(TrackingFile.Parcel.class);
        assertThat(TrackingFile.read(new ByteArrayInputStream(round.getBytes(UTF_8)), _ -> false))
                .singleElement()
                .isInstanceOf(TrackingFile.Parcel.class);
    }

    @Test
    void aFileOfTooManyRowsIsRefusedWhole() {
        assertThatThrownBy(() -> read((ID + ",DHL,1\n").repeat(TrackingFile.MAX_ROWS + 1)))
                .hasMessageContaining("20,000 rows");
    }

    private static List<TrackingFile.Entry> read(String file) throws IOException {
        return TrackingFile.read(new ByteArrayInputStream(file.getBytes(UTF_8)), _ -> true);
    }
}
