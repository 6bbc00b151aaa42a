package dev.hotcart.labs.rig;

import java.io.PrintStream;
import java.util.Locale;

/** Prints numbered steps as they happen. */
public final class Timeline {
    private final PrintStream out;
    private int steps;

    Timeline(PrintStream out) {
        this.out = out;
    }

    public synchronized void note(String who, String what) {
        steps++;
        out.printf(Locale.ROOT, "%3d  %-7s %s%n", steps, who, what);
    }

    /** As in "1 order" and "2 orders". */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replaceFirst("y$", "ie") + "s");
    }
}
