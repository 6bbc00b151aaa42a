package dev.hotcart.infra.group;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.Endpoint;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private static final Map<String, String> WITHOUT_C = Map.of("a", "ONLINE", "b", "ONLINE");

    @Test
    void noOneJoinsUntilTheFounderIsOnline() {
        Survey recovering = survey(sees("a", Map.of("a", "RECOVERING")), idle("b"), idle("c"));
        Survey online = survey(sees("a", Map.of("a", "ONLINE")), idle("b"), idle("c"));

        assertThat(recovering.hasMajority()).as("it is not founded twice").isTrue();
        assertThat(recovering.toReset()).isEmpty();
        assertThat(recovering.sponsor()).isEmpty();
        assertThat(online.sponsor()).contains(member("a"));
        assertThat(online.toJoin()).containsExactly(member("b"), member("c"));
    }

    @Test
    void aRestartedMemberJoinsOnceItsEarlierSelfIsExpelled() {
        var stillListed = Map.of("a", "ONLINE", "b", "ONLINE", "c", "UNREACHABLE");

        assertThat(survey(sees("a", WITHOUT_C), sees("b", stillListed), idle("c"))
                        .toJoin())
                .isEmpty();
        assertThat(survey(sees("a", WITHOUT_C), sees("b", WITHOUT_C), idle("c")).toJoin())
                .containsExactly(member("c"));
    }

    @Test
    void anExpelledMemberAndOneWithoutAMajorityAreReset() {
        View expelled = sees("c", Map.of("c", "ERROR"));
        View alone = sees("a", Map.of("a", "ONLINE", "b", "UNREACHABLE", "c", "UNREACHABLE"));

        assertThat(survey(sees("a", WITHOUT_C), sees("b", WITHOUT_C), expelled).toReset())
                .containsExactly(member("c"));
        assertThat(survey(alone, idle("b"), idle("c")).toReset()).containsExactly(member("a"));
    }

    @Test
    void aGroupIsWholeOnceAllAreOnlineAndOneTakesWrites() {
        var all = Map.of("a", "ONLINE", "b", "ONLINE", "c", "ONLINE");
        var primary = new View(member("a"), "a", false, all);
        View catchingUp = sees("c", Map.of("a", "ONLINE", "b", "ONLINE", "c", "RECOVERING"));

        assertThat(survey(primary, sees("b", all), sees("c", all)).isWhole()).isTrue();
        assertThat(survey(primary, sees("b", all), catchingUp).isWhole()).isFalse();
        assertThat(survey(sees("a", all), sees("b", all), sees("c", all)).isWhole())
                .isFalse();
    }

    private static Survey survey(View... views) {
        return new Survey(List.of(views));
    }

    private static View idle(String id) {
        return sees(id, Map.of(id, "OFFLINE"));
    }

    private static View sees(String id, Map<String, String> states) {
        return new View(member(id), id, true, states);
    }

    private static Member member(String id) {
        return new Member(new Endpoint(id, 3306), "user", "password");
    }
}
