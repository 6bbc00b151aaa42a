package dev.hotcart.labs.schedule;

import dev.hotcart.labs.rig.Report;

/** The scenes of one lab. In each, the obvious ways and Hotcart go through the same method. */
public interface Schedule {
    void run(Report report);
}
