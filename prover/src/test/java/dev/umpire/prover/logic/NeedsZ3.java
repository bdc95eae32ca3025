package dev.umpire.prover.logic;

import com.microsoft.z3.Context;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Optional;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Skips a test, a property or a class of them, where Z3 cannot be loaded, and gives the loader's cause. Where the environment sets
 * {@code CI} nothing is skipped, so that a build cannot pass there without its proofs.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(NeedsZ3.Check.class)
@AddLifecycleHook(NeedsZ3.Check.class)
public @interface NeedsZ3 {
    /** Tries to load Z3, once. */
    final class Check implements ExecutionCondition, SkipExecutionHook {
        private static final Optional<String> WHY_SKIP = whySkip(System.getenv("CI") != null, Check::load);

        @Override
        public SkipResult shouldBeSkipped(LifecycleContext context) {
            return WHY_SKIP.map(SkipResult::skip).orElse(SkipResult.doNotSkip());
        }

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return WHY_SKIP.map(ConditionEvaluationResult::disabled).orElse(ConditionEvaluationResult.enabled(""));
        }

        static Optional<String> whySkip(boolean isCi, Runnable loader) {
            if (!isCi) {
                try {
                    loader.run();
                } catch (LinkageError | RuntimeException e) {
                    return Optional.of(
                            "needs Z3, which cannot be loaded here: " + (e.getCause() == null ? e : e.getCause()));
                }
            }
            return Optional.empty();
        }

        private static void load() {
            new Context().close();
        }
    }
}
