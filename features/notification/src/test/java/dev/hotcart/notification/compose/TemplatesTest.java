package dev.hotcart.notification.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.notification.owed.Mail;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplatesTest {
    private static final CustomerProfile ADA =
            new CustomerProfile(1, "ada@example.com", "Ada", Instant.EPOCH, true, false, true, false, null);

    @TempDir
    Path folder;

    @Test
    void aShopsOwnFileReplacesOnlyItselfAlsoAsNotepadSavesIt() throws IOException {
        Files.writeString(folder.resolve("reset.txt"), "\uFEFFGrüß dich, {{name}}\r\n\r\nCode: {{token}}\r\n");

        Letter letter =
                new Templates(folder.toString()).write(Mail.Kind.RESET, ADA, Map.of("name", "A\nB", "token", "abc"));

        assertThat(letter.subject()).isEqualTo("Grüß dich, A B");
        assertThat(letter.text()).isEqualTo("Code: abc\n");
        assertThat(letter.html()).contains("token=abc");
    }

    @Test
    void aBrokenFileIsNamedAtTheStart() throws IOException {
        Files.writeString(folder.resolve("reset.html"), "{{#name}}");
        assertThatThrownBy(() -> new Templates(folder.toString())).hasMessageContaining("reset.html is not valid");

        Files.writeString(folder.resolve("reset.html"), "Grüß", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> new Templates(folder.toString()))
                .hasMessageContaining("reset.html must be a readable file in UTF-8");
    }

    @Test
    void moneyHasItsCurrencysDecimals() {
        assertThat(Stream.of("USD", "JPY", "KWD").map(currency -> Language.ENGLISH.money(123_456, currency)))
                .containsExactly("1,234.56 USD", "123,456 JPY", "123.456 KWD");
    }
}
