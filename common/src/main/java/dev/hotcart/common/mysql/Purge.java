package dev.hotcart.common.mysql;

import java.util.function.IntUnaryOperator;

/** Deletes many rows in short transactions, so that none holds its locks for long or is too large for a group. */
public final class Purge {
    private Purge() {}

    /** @param delete takes the most rows that it may delete, and returns how many it did */
    public static void inSlices(int rows, IntUnaryOperator delete) {
        int deleted;
        do {
            deleted = delete.applyAsInt(rows);
        } while (deleted == rows);
    }
}
