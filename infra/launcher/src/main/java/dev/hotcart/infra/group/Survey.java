package dev.hotcart.infra.group;

import java.util.List;
import java.util.Optional;

/** How every member sees the group, and what follows from that. */
record Survey(List<View> views) {

    boolean hasMajority() {
        return views.stream().anyMatch(View::hasMajority);
    }

    boolean isWhole() {
        return views.stream().allMatch(View::canAdmit) && views.stream().anyMatch(View::isPrimary);
    }

    /** Those that still try to be in a group that is gone, or that has expelled them. */
    List<Member> toReset() {
        return views.stream()
                .filter(view -> !view.isIdle() && (!hasMajority() || isExpelled(view)))
                .map(View::member)
                .toList();
    }

    List<Member> toJoin() {
        return views.stream().filter(this::isExpelled).map(View::member).toList();
    }

    /** The member that others join through. There is none while a founder still applies what it had received. */
    Optional<Member> sponsor() {
        return views.stream().filter(View::canAdmit).findFirst().map(View::member);
    }

    /** A member that has restarted is refused until the group has expelled its earlier self. */
    private boolean isExpelled(View view) {
        return view.isOutside()
                && views.stream()
                        .filter(View::hasMajority)
                        .noneMatch(inside -> inside.states().containsKey(view.id()));
    }
}
