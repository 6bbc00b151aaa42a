package dev.hotcart.drop.limit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.hotcart.common.csv.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuestListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ada@example.com\nbob@example.com",
                "\uFEFFada@example.com\r\n\r\n BOB@example.com \r\nada+shop@example.com\r\n",
                "Ada;ada@example.com\nBob;bob@example.com",
                "sep=;\nName;E-Mail\nAda;ada@example.com\nNo one;\nBob;\"bob@example.com\"",
                "First Name,Last Name,Email,Accepts Email Marketing\nAda,\"L, Jr\",ada@example.com,yes\nBob,M,bob@example.com,no"
            })
    void aListIsTheSameHoweverItWasSaved(String file) throws IOException {
        assertThat(read(file))
                .containsExactlyInAnyOrder(Person.of(7, "ada@example.com"), Person.of(7, "bob@example.com"));
    }

    @Test
    void aCellThatIsNoAddressIsNamed() {
        assertThatExceptionOfType(Unreadable.class)
                .isThrownBy(() -> read("Email\nada@example.com\nbob at example.com"))
                .withMessageContaining("bob at example.com")
                .matches(fault -> fault.row() == 3);
    }

    private static Set<Person> read(String file) throws IOException {
        return GuestList.fromCsv(7, new ByteArrayInputStream(file.getBytes(UTF_8)));
    }
}
