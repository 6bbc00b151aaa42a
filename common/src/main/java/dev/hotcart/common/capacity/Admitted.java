package dev.hotcart.common.capacity;

/** The request that this thread serves, as admission knows it. */
public interface Admitted {

    ScopedValue<Admitted> CURRENT = ScopedValue.newInstance();

    /**
     * Stops counting it as in flight, before a wait that many may share. Otherwise they would keep all others out.
     *
     * @param concernsAnOrder such a request may still wait when others no longer can
     * @throws Unavailable if too many wait already
     */
    void stepAside(boolean concernsAnOrder);

    /** Call it before reading or writing what may block, with the bytes that are held meanwhile. */
    void waitForClient(long bytes);

    static void stepAsideIfAny(boolean concernsAnOrder) {
        if (CURRENT.isBound()) {
            CURRENT.get().stepAside(concernsAnOrder);
        }
    }
}
