package dev.hotcart.drop.limit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Ada@Example.COM,              ada@example.com
            ada+1+2@example.com,          ada@example.com
            a.d.a@example.com,            a.d.a@example.com
            A.D.A+x.y@gmail.com,          ada@gmail.com
            a.da@googlemail.com,          ada@gmail.com
            "a.da"@gmail.com,             ada@gmail.com
            ａｄａ@ｇｍａｉｌ.com,            ada@gmail.com
            +ada@example.com,             +ada@example.com
            a.da@gmail.com.example.com,   a.da@gmail.com.example.com
            """)
    void aPersonIsTheirMailbox(String email, String mailbox) {
        assertThat(Person.mailboxOf(email)).isEqualTo(mailbox);
    }

    @Test
    void theStoredKeyKeepsItsFormAndDiffersBetweenDrops() {
        assertThat(Person.of(1, "Ada+x@example.com").key())
                .isEqualTo("20f8e369606dbc0fe6d21be7fde2a3de")
                .isNotEqualTo(Person.of(2, "ada@example.com").key());
    }
}
