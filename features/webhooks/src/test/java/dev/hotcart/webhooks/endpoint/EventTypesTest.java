package dev.hotcart.webhooks.endpoint;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventTypesTest {

    @ParameterizedTest
    @CsvSource({
        "order.paid,true",
        "order.*,true",
        "*,true",
        "order.placed,false",
        "order.p*,false",
        "order,false",
        "refund.*,false"
    })
    void aTypeIsAskedForByItsNameItsFirstWordOrAStar(String pattern, boolean matches) {
        assertThat(EventTypes.matches(pattern, "order.paid")).isEqualTo(matches);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "customer.link-requested",
                "customer.session-ended",
                "customer.api-key-created",
                "customer.api-key-revoked"
            })
    void whatConcernsLinksAndTokensMatchesNothing(String type) {
        assertThat(new String[] {type, "customer.*", "*"}).noneMatch(pattern -> EventTypes.matches(pattern, type));
    }
}
