package dev.tenon.processor.plan;

import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition that cannot fail, which a stage puts to a whole batch before its other work.
 *
 * @param counts the steps whose rows are those that pass it
 * @param early the table of a join whose key it only looks for early, as the join drops the same
 *     rows
 */
public record RowTest(Site site, Expr condition, List<Integer> counts, @Nullable Table early) {
  RowTest with(Expr other) {
    return new RowTest(site, other, counts, early);
  }
}
