package dev.hotcart.infra;

/** Says by which address one process of a {@link Stack} reaches another, so that a drill can stand in between. */
public interface Detours {
    Detours NONE = (_, _, address) -> address;

    /** The client of a server that tells all its clients one address, as a broker or a group's member does. */
    String ANYONE = "";

    /** Takes the names of the two processes, and the address at which the server listens. */
    Endpoint between(String client, String server, Endpoint address);
}
