package dev.hotcart.customer;

/** Published in this process only, on the thread of a login that came with a guest's token. */
public record GuestLoggedIn(long guestId, long accountId) {}
