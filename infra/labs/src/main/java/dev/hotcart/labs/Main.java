package dev.hotcart.labs;

import dev.hotcart.labs.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists the labs, or runs those that are named. */
final class Main {
    private Main() {}

    static void main(String[] args) {
        List<String> names = List.of(args);
        if (names.isEmpty()) {
            list();
            return;
        }
        List<Lab> labs = new ArrayList<>();
        for (String name : names) {
            List<Lab> named = Stream.of(Lab.values())
                    .filter(lab -> name.equals("all") || name.equals(lab.label()))
                    .toList();
            if (named.isEmpty()) {
                System.err.println("Unknown lab '" + name + "' (see ./hotcart lab)");
                System.exit(2);
            }
            labs.addAll(named);
        }
        // The shop's threads would keep the JVM alive, and the servers end with it.
        System.exit(run(labs) ? 0 : 1);
    }

    private static void list() {
        System.out.println("Usage: ./hotcart lab NAME...|all\n");
        for (Lab lab : Lab.values()) {
            System.out.printf("  %-18s %s%n", lab.label(), lab.summary());
        }
        System.out.println("\nEach has a page in docs/guide.");
    }

    private static boolean run(List<Lab> labs) {
        System.out.println("Starting a MySQL, a Redis, a Kafka and two instances of Hotcart, for this run only.");
        try (Rig rig = new Rig()) {
            List<String> surprising = new ArrayList<>();
            for (Lab lab : labs) {
                if (!lab.run(rig, System.out)) {
                    surprising.add(lab.label());
                }
            }
            System.out.println(
                    "\nThe obvious ways are in infra/labs/src/main/java/dev/hotcart/labs/obvious. Edit one, and run again.");
            if (!surprising.isEmpty()) {
                System.out.println("Not as the guide says: " + String.join(", ", surprising));
            }
            return surprising.isEmpty();
        } catch (RuntimeException | AssertionError e) {
            System.err.print("The lab could not finish: ");
            e.printStackTrace(System.err);
            return false;
        }
    }
}
