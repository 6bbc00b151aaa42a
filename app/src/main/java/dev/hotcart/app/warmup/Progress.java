package dev.hotcart.app.warmup;

/** Tells when more rehearsal would gain nothing. The rate alone can stand still while the compiler works through its queue. */
final class Progress {

    /** @param compiling the JIT's share of the lap's time */
    record Lap(double perSecond, double compiling) {}

    private static final double GAIN = 1.05;
    private static final double QUIET_COMPILER = 0.05;
    private static final int STEADY_LAPS = 2;

    private double best;
    private int steadyLaps;

    void add(Lap lap) {
        boolean steady = lap.perSecond() <= best * GAIN && lap.compiling() <= QUIET_COMPILER;
        steadyLaps = steady ? steadyLaps + 1 : 0;
        best = Math.max(best, lap.perSecond());
    }

    boolean hasStopped() {
        return steadyLaps >= STEADY_LAPS;
    }
}
