package io.splitwright.spark.source;

import io.splitwright.spark.rows.Scalas;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.SparkSessionExtensionsProvider;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import scala.runtime.BoxedUnit;

/** Spark loads this by itself as a session starts. Its rules touch only plans that use our data source. */
public final class SplitwrightExtensions implements SparkSessionExtensionsProvider {
    public SplitwrightExtensions() {}

    @Override
    public BoxedUnit apply(SparkSessionExtensions extensions) {
        extensions.injectResolutionRule(spark -> new NodeRule(new Bindings(spark)::read));
        extensions.injectPostHocResolutionRule(spark -> new NodeRule(new Bindings(spark)::command));
        return BoxedUnit.UNIT;
    }

    private static final class NodeRule extends Rule<LogicalPlan> {
        private final UnaryOperator<LogicalPlan> change;

        NodeRule(UnaryOperator<LogicalPlan> change) {
            this.change = change;
        }

        @Override
        public LogicalPlan apply(LogicalPlan plan) {
            return plan.resolveOperatorsUp(Scalas.total(change));
        }
    }
}
