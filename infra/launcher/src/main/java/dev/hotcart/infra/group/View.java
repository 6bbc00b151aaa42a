package dev.hotcart.infra.group;

import java.util.Map;
import java.util.Set;

/**
 * How one member sees the group.
 *
 * @param states of each member that it knows, by server UUID
 */
record View(Member member, String id, boolean readOnly, Map<String, String> states) {
    private static final Set<String> IN_TOUCH = Set.of("ONLINE", "RECOVERING");

    /** Only a member that is online can give a newcomer what it lacks. */
    boolean canAdmit() {
        return "ONLINE".equals(states.get(id)) && hasMajority();
    }

    /** It has not joined since its start, or has been expelled. */
    boolean isOutside() {
        return !IN_TOUCH.contains(states.getOrDefault(id, "OFFLINE"));
    }

    /** It is not trying to be in any group, as after its start. */
    boolean isIdle() {
        return states.getOrDefault(id, "OFFLINE").equals("OFFLINE");
    }

    boolean hasMajority() {
        return !isOutside()
                && 2 * states.values().stream().filter(IN_TOUCH::contains).count() > states.size();
    }

    boolean isPrimary() {
        return canAdmit() && !readOnly;
    }
}
