package dev.hotcart.infra.group;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.infra.InfraException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The members of one single-primary group. */
public final class Group {
    private final List<Member> members;
    private final Consumer<Member> reset;

    /** Asked first, so that a frozen member is not waited for again and again. */
    private volatile Member lastPrimary;

    /** @param reset takes a member out of whatever group it believes itself in, and may restart it for that */
    public Group(List<Member> members, Consumer<Member> reset) {
        this.reset = reset;
        this.members = List.copyOf(members);
        this.lastPrimary = members.getFirst();
    }

    public Optional<Member> primary() {
        Optional<Member> primary = Stream.concat(Stream.of(lastPrimary), members.stream())
                .distinct()
                .filter(member -> member.look().filter(View::isPrimary).isPresent())
                .findFirst();
        primary.ifPresent(found -> lastPrimary = found);
        return primary;
    }

    /**
     * Takes the next step towards a whole group, and returns whether it is whole. It does nothing unless every member
     * answers: a silent one could hold the newest orders, or be selling in a group that this machine cannot see.
     */
    public boolean mend() {
        List<View> views =
                members.stream().flatMap(member -> member.look().stream()).toList();
        if (views.size() < members.size()) {
            return false;
        }
        var survey = new Survey(views);
        if (!survey.toReset().isEmpty()) {
            survey.toReset().forEach(reset);
        } else if (!survey.hasMajority()) {
            mostAdvanced().bootstrap();
        } else {
            survey.sponsor().ifPresent(sponsor -> survey.toJoin().forEach(member -> tryToJoin(member, sponsor)));
        }
        return survey.isWhole();
    }

    /** MySQL refuses a join that meets another change of the group. The group may be selling, so a later step tries again. */
    private static void tryToJoin(Member member, Member sponsor) {
        try {
            member.join(sponsor);
        } catch (InfraException refusal) {
            System.err.println(refusal.getMessage());
        }
    }

    private Member mostAdvanced() {
        Map<Member, String> transactions = members.stream().collect(toMap(member -> member, Member::transactions));
        String all = String.join(",", transactions.values());
        return members.stream()
                .filter(member -> member.contains(requireNonNull(transactions.get(member)), all))
                .findFirst()
                .orElseThrow(
                        () -> new InfraException(
                                "Each MySQL member lacks transactions that another has, so one was written to outside the group: compare their gtid_executed, and delete the data of those that you can do without."));
    }
}
