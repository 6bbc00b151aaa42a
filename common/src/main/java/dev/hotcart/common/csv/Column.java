package dev.hotcart.common.csv;

/** @param position negative if the file has no such column, whose cells are then all empty */
public record Column(String name, int position) {
    public boolean exists() {
        return position >= 0;
    }
}
