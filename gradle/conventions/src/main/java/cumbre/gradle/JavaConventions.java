package cumbre.gradle;

import com.diffplug.gradle.spotless.SpotlessExtension;
import java.util.List;
import net.ltgt.gradle.errorprone.ErrorProneOptions;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.VersionCatalog;
import org.gradle.api.artifacts.VersionCatalogsExtension;
import org.gradle.api.plugins.ExtensionAware;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.logging.TestExceptionFormat;

/** How all hand-written Java is compiled, linted, formatted and tested. */
public final class JavaConventions implements Plugin<Project> {
    private static final int OLDEST_JAVA = 21;

    @Override
    public void apply(Project project) {
        List.of("java-library", "net.ltgt.errorprone", "com.diffplug.spotless")
                .forEach(project.getPluginManager()::apply);
        var libs = project.getExtensions().getByType(VersionCatalogsExtension.class).named("libs");
        depend(project, libs);
        project.getTasks().withType(JavaCompile.class).configureEach(JavaConventions::lint);
        project.getTasks().withType(Test.class).configureEach(JavaConventions::test);
        project.getExtensions().getByType(SpotlessExtension.class).java(java -> {
            java.target("src/**/*.java");
            java.palantirJavaFormat(libs.findVersion("palantir-java-format").orElseThrow().getRequiredVersion());
        });
    }

    private static void depend(Project project, VersionCatalog libs) {
        var dependencies = project.getDependencies();
        dependencies.add("errorprone", libs.findLibrary("errorprone-core").orElseThrow());
        dependencies.add("errorprone", libs.findLibrary("nullaway").orElseThrow());
        dependencies.add("compileOnlyApi", libs.findLibrary("jspecify").orElseThrow());
        dependencies.add("testImplementation", dependencies.platform(libs.findLibrary("junit-bom").orElseThrow()));
        dependencies.add("testImplementation", libs.findLibrary("junit-jupiter").orElseThrow());
        dependencies.add("testImplementation", libs.findLibrary("assertj").orElseThrow());
        dependencies.add("testRuntimeOnly", libs.findLibrary("junit-launcher").orElseThrow());
    }

    private static void lint(JavaCompile compile) {
        var options = compile.getOptions();
        options.getRelease().convention(OLDEST_JAVA);
        options.setEncoding("UTF-8");
        options.getCompilerArgs().addAll(List.of("-Xlint:all", "-Werror"));

        var errorProne = ((ExtensionAware) options).getExtensions().getByType(ErrorProneOptions.class);
        errorProne.getEnabled().set(compile.getName().equals("compileJava"));
        errorProne.getDisableWarningsInGeneratedCode().set(true);
        errorProne.getExcludedPaths().set(".*/build/generated/.*");
        errorProne.error("NullAway");
        errorProne.option("NullAway:AnnotatedPackages", "cumbre");
        errorProne.option("NullAway:UnannotatedSubPackages", "cumbre.protocol");
        errorProne.option("NullAway:JSpecifyMode", "true");
    }

    private static void test(Test test) {
        test.useJUnitPlatform();
        test.jvmArgs("--enable-native-access=ALL-UNNAMED");
        test.getTestLogging().setExceptionFormat(TestExceptionFormat.FULL);
        test.addTestListener(new NoSkippedTests());
        NoJniWarnings.watch(test);
    }
}
