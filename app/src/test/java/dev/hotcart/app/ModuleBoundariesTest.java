package dev.hotcart.app;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hotcart.HotcartApplication;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.modulith.core.ApplicationModule;
import org.springframework.modulith.core.ApplicationModules;

class ModuleBoundariesTest {

    private static final ApplicationModules MODULES = ApplicationModules.of(
            HotcartApplication.class,
            JavaClass.Predicates.resideInAnyPackage(
                    "dev.hotcart.infra..", "dev.hotcart.testkit..", "dev.hotcart.fakestripe.."));

    /** Asked once, because each answer walks through all of a module's classes. */
    private static final Map<ApplicationModule, List<ApplicationModule>> USES = MODULES.stream()
            .collect(toMap(
                    module -> module,
                    module -> module.getDirectDependencies(MODULES)
                            .uniqueModules()
                            .toList()));

    @Test
    void modulesUseOnlyEachOthersRootPackagesAndFormNoCycle() {
        assertThat(MODULES.stream().map(ModuleBoundariesTest::nameOf))
                .containsExactlyInAnyOrder(
                        "aftersale",
                        "analytics",
                        "app",
                        "catalog",
                        "common",
                        "console",
                        "customer",
                        "drop",
                        "importexport",
                        "inventory",
                        "notification",
                        "order",
                        "outbox",
                        "pricing",
                        "redis",
                        "shopper",
                        "stripe",
                        "media",
                        "webhooks");

        MODULES.verify();
    }

    @ParameterizedTest
    @ValueSource(strings = {"common", "catalog", "order"})
    void thePackagesWithinAModuleImportOneWay(String module) {
        slices().matching("dev.hotcart.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("dev.hotcart." + module)
                        .that(JavaClass.Predicates.resideInAPackage("dev.hotcart." + module + "..")));
    }

    @Test
    void nothingUsesAModuleThatCanBeTakenOut() {
        assertThat(MODULES.stream().flatMap(ModuleBoundariesTest::uses).map(ModuleBoundariesTest::nameOf))
                .contains("order")
                .doesNotContain(
                        "aftersale",
                        "stripe",
                        "drop",
                        "notification",
                        "importexport",
                        "shopper",
                        "analytics",
                        "console",
                        "media",
                        "webhooks");
    }

    @Test
    void theCommittedDiagramShowsTheModulesAsTheyAre() throws IOException {
        String arrows = MODULES.stream()
                .flatMap(module -> uses(module)
                        .filter(used -> uses(module).noneMatch(other -> reaches(other, used)))
                        .map(used -> "    " + nameOf(module) + " --> " + nameOf(used) + "\n"))
                .sorted()
                .collect(joining());

        CommittedFile.assertHolds("docs/modules.md", """
                # Modules

                `ModuleBoundariesTest` draws this from the compiled code. An arrow means "uses", and one that a longer path
                implies is left out. [Architecture](architecture.md#modules) says what each module owns.

                ```mermaid
                flowchart TD
                %s```
                """.formatted(arrows));
    }

    private static boolean reaches(ApplicationModule from, ApplicationModule to) {
        return uses(from).anyMatch(used -> used.equals(to) || reaches(used, to));
    }

    private static Stream<ApplicationModule> uses(ApplicationModule module) {
        return USES.get(module).stream();
    }

    private static String nameOf(ApplicationModule module) {
        return module.getIdentifier().toString();
    }
}
