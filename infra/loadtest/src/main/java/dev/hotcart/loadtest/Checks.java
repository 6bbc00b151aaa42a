package dev.hotcart.loadtest;

import dev.hotcart.loadtest.api.Admin;
import java.util.List;
import picocli.CommandLine.ExitCode;

/** Prints each verdict of a run as it comes, and turns them all into an exit code. */
public final class Checks {

    private static final int FAULTS_SHOWN = 10;

    private boolean passed = true;

    public void expect(boolean holds, String claim) {
        System.out.println((holds ? "ok      " : "FAILED  ") + claim);
        passed &= holds;
    }

    public void expectCount(String what, long found, long expected) {
        String claim = "%s: %,d".formatted(what, found);
        expect(found == expected, found == expected ? claim : "%s, but should be %,d".formatted(claim, expected));
    }

    public void expectNone(String what, List<String> faults) {
        expectCount(what, faults.size(), 0);
        faults.stream().limit(FAULTS_SHOWN).forEach(fault -> System.out.println("          " + fault));
    }

    public int endWithAudit(Admin admin) {
        expectNone("Audit violations", admin.audit().violations());
        return passed ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
