package dev.hotcart.customer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailboxTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Ada@Example.COM,              ada@example.com
            ada+1+2@example.com,          ada@example.com
            a.d.a@example.com,            a.d.a@example.com
            A.D.A+x.y@gmail.com,          ada@gmail.com
            a.da@googlemail.com,          ada@gmail.com
            "a.da"@gmail.com,             ada@gmail.com
            ａｄａ@ｇｍａｉｌ.com,            ada@gmail.com
            ada@Bücher.example,           ada@xn--bcher-kva.example
            +ada@example.com,             +ada@example.com
            a.da@gmail.com.example.com,   a.da@gmail.com.example.com
            """)
    void aPersonIsTheirMailbox(String email, String mailbox) {
        assertThat(Mailbox.of(email).name()).isEqualTo(mailbox);
    }

    @Test
    void theStoredIdKeepsItsForm() {
        assertThat(Mailbox.of("Ada+x@example.com").personId()).isEqualTo(-5333240638654252576L);
    }
}
