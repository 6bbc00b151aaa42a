package dev.hotcart.common.csv;

/** What is wrong with a file, a row or a cell. {@code column} is empty unless one is to blame. */
public final class Unreadable extends RuntimeException {
    private final int row;
    private final String column;

    public Unreadable(int row, String column, String message) {
        super(message, null, false, false);
        this.row = row;
        this.column = column;
    }

    public int row() {
        return row;
    }

    public String column() {
        return column;
    }
}
