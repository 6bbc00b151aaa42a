package dev.hotcart.shopper.inbox;

import java.util.List;

/** One connection's place in an inbox. */
final class InboxReader {

    private static final String START = "0-0";
    private static final String GAP = "event: gap\ndata: {\"type\":\"gap\"}\n\n";

    private final Inboxes inboxes;
    private final long customerId;
    private String lastId;

    /** While the last entry sent is still in the Stream, none after it can have been trimmed or lost. */
    private boolean expectsLastEntry;

    private boolean behind;

    InboxReader(Inboxes inboxes, long customerId, String lastEventId) {
        this.inboxes = inboxes;
        this.customerId = customerId;
        this.lastId = lastEventId.isEmpty() ? START : lastEventId;
        this.expectsLastEntry = !lastId.equals(START);
    }

    /** The next entries in the format of server-sent events, or nothing. */
    String next() {
        // A read that fails must not be repeated without a pause.
        behind = false;
        List<Inboxes.Entry> entries = inboxes.readFrom(customerId, lastId);
        behind = entries.size() == Inboxes.ENTRIES_PER_READ;
        boolean foundLastEntry = !entries.isEmpty() && entries.getFirst().id().equals(lastId);
        StringBuilder text = new StringBuilder(expectsLastEntry && !foundLastEntry ? GAP : "");
        for (Inboxes.Entry entry : entries.subList(foundLastEntry ? 1 : 0, entries.size())) {
            text.append("id: %s\nevent: %s\ndata: %s\n\n".formatted(entry.id(), entry.type(), entry.data()));
            lastId = entry.id();
        }
        expectsLastEntry = !entries.isEmpty();
        return text.toString();
    }

    boolean isBehind() {
        return behind;
    }
}
