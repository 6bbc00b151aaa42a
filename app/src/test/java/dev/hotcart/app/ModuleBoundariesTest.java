package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.hotcart.HotcartApplication;
import org.junit.jupiter.api.Test;
import org.springframework.modulith.core.ApplicationModules;

class ModuleBoundariesTest {

    static final ApplicationModules MODULES = ApplicationModules.of(
            HotcartApplication.class,
            JavaClass.Predicates.resideInAnyPackage("dev.hotcart.infra..", "dev.hotcart.testkit.."));

    @Test
    void modulesUseOnlyEachOthersRootPackagesAndFormNoCycle() {
        assertThat(MODULES.stream().map(module -> module.getIdentifier().toString()))
                .contains("app", "catalog", "common", "customer", "inventory", "order", "outbox", "redis", "shopper");

        MODULES.verify();
    }
}
