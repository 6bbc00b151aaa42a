package dev.hotcart.common.monitoring;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.StringUtils;

/** Whether a server answers. It logs once when that changes, however many calls fail meanwhile. */
public final class Dependency implements HealthIndicator {

    /** The shop still sells. */
    public static final Status DEGRADED = new Status("DEGRADED");

    private static final Logger log = LoggerFactory.getLogger(Dependency.class);
    private static final int MAX_REASON_LENGTH = 150;

    private final String name;
    private final Status whenDown;
    private final AtomicBoolean up = new AtomicBoolean(true);

    public Dependency(String name, Status whenDown) {
        this.name = name;
        this.whenDown = whenDown;
    }

    public void markUp() {
        if (up.compareAndSet(false, true)) {
            log.info("{} is back", name);
        }
    }

    public void markDown(Throwable cause) {
        if (up.compareAndSet(true, false)) {
            // A client's message can go on to quote the whole command, with a script and customers' data in it.
            String reason = NestedExceptionUtils.getMostSpecificCause(cause).toString();
            log.warn(
                    "{} is down: {}",
                    name,
                    StringUtils.truncate(reason.lines().findFirst().orElse(""), MAX_REASON_LENGTH));
        }
    }

    public boolean isUp() {
        return up.get();
    }

    @Override
    public Health health() {
        return Health.status(isUp() ? Status.UP : whenDown).build();
    }
}
