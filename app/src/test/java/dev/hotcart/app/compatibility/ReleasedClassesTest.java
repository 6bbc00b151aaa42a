package dev.hotcart.app.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedClassesTest {

    @ParameterizedTest
    @MethodSource("dev.hotcart.app.compatibility.Format#all")
    void codeWrittenForTheRootPackagesStillCompilesAndLinks(Format format) throws IOException {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        List<JApiClass> classes = new JarArchiveComparator(options)
                .compare(
                        new JApiCmpArchive(Files.readAllBytes(format.classes()), "1", format.name()),
                        new JApiCmpArchive(RootClasses.successorsOf(format.classes()), "2", "today"));
        // The comparison still holds the constructors that only Spring calls, which are no one's API.
        Options visible = Options.newDefault();
        visible.setAccessModifier(AccessModifier.PROTECTED);
        new OutputFilter(visible).filter(classes);
        List<JApiClass> broken = classes.stream()
                .filter(type -> !type.isBinaryCompatible() || !type.isSourceCompatible())
                .toList();

        assertThat(classes).hasSizeGreaterThan(100);
        assertThat(broken).withFailMessage(() -> report(broken)).isEmpty();
    }

    private static String report(List<JApiClass> broken) {
        Options options = Options.newDefault();
        options.setOutputOnlyModifications(true);
        return "Each ! or * marks a break:\n" + new StdoutOutputGenerator(options, new ArrayList<>(broken)).generate();
    }
}
