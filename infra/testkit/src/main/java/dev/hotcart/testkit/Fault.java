package dev.hotcart.testkit;

/** Something that is wrong from {@link #inject} until the result is closed. */
public interface Fault {

    interface Healing extends AutoCloseable {
        @Override
        void close();
    }

    Healing inject();
}
