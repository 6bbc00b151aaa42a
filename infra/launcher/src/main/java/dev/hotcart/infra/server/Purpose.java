package dev.hotcart.infra.server;

/** What a server is tuned for. */
public enum Purpose {
    /** Full durability and throughput. */
    SELLING,
    /** A quick start; the data may be lost in a power cut. */
    TESTS
}
