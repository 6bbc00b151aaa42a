package dev.hotcart.common;

/** One part of the demo's data. Beans of this type are applied in their order, each once in a database's life. */
public interface DemoData {

    /** Permanent: it records that the part was applied. */
    String name();

    void create();
}
