package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import dev.hotcart.drop.limit.Person;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Some customers as the people that they are in one drop, with those people's entries. */
record Entrants(Map<Long, Person> people, Map<Person, Entry> entries) {
    static Entrants read(long dropId, List<Long> customerIds, Customers customers, EntryTable table) {
        return of(dropId, customers.profilesOf(customerIds), table);
    }

    static Entrants of(long dropId, List<CustomerProfile> customers, EntryTable table) {
        Map<Long, Person> people = customers.stream()
                .collect(toMap(CustomerProfile::customerId, customer -> Person.of(dropId, customer.email())));
        return new Entrants(people, table.of(people.values()).stream().collect(toMap(Entry::person, entry -> entry)));
    }

    Person personOf(long customerId) {
        return requireNonNull(people.get(customerId));
    }

    /** Anyone can be a guest with another's address, so only the account that made an entry may see it. */
    Optional<Entry> ownEntryOf(long customerId) {
        return Optional.ofNullable(entries.get(personOf(customerId))).filter(entry -> entry.customerId() == customerId);
    }
}
