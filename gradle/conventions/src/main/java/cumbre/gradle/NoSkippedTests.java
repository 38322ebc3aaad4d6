package cumbre.gradle;

import org.gradle.api.GradleException;
import org.gradle.api.tasks.testing.TestDescriptor;
import org.gradle.api.tasks.testing.TestListener;
import org.gradle.api.tasks.testing.TestResult;

/** MockBukkit reports whatever it lacks as a skipped test, which would otherwise pass unseen. */
final class NoSkippedTests implements TestListener {
    @Override
    public void afterSuite(TestDescriptor suite, TestResult result) {
        if (suite.getParent() == null && result.getSkippedTestCount() > 0) {
            throw new GradleException(result.getSkippedTestCount() + " skipped. Every test must run.");
        }
    }

    @Override
    public void beforeSuite(TestDescriptor suite) {}

    @Override
    public void beforeTest(TestDescriptor test) {}

    @Override
    public void afterTest(TestDescriptor test, TestResult result) {}
}
