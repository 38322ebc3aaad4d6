package cumbre.papercheck;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Plays a test class on a simulated {@link Folia}, where a call from the wrong region fails the test. */
@Retention(RetentionPolicy.RUNTIME)
@interface OnFolia {}
