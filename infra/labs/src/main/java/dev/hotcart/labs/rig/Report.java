package dev.hotcart.labs.rig;

import java.io.PrintStream;
import java.util.function.BiFunction;

/** Runs ways under a schedule, prints their timelines and verdicts, and remembers any surprise. */
public final class Report {
    private final PrintStream out;
    private boolean asExpected = true;

    public Report(PrintStream out) {
        this.out = out;
    }

    public void scene(String title) {
        out.printf("%n## %s%n", title);
    }

    public <T> void shouldFail(Way<T> way, BiFunction<Way<T>, Timeline, Verdict> schedule) {
        run(way, schedule, false);
    }

    public <T> void shouldHold(Way<T> way, BiFunction<Way<T>, Timeline, Verdict> schedule) {
        run(way, schedule, true);
    }

    public boolean isAsExpected() {
        return asExpected;
    }

    private <T> void run(Way<T> way, BiFunction<Way<T>, Timeline, Verdict> schedule, boolean shouldHold) {
        out.printf("%n%s%n", way.name());
        Verdict verdict = schedule.apply(way, new Timeline(out));
        boolean expected = verdict.held() == shouldHold;
        out.printf(
                "  %s: %s%s%n",
                verdict.held() ? "HELD" : "FAILED", verdict.evidence(), expected ? "" : " (a surprise)");
        asExpected &= expected;
    }
}
