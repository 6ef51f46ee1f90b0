package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.syntax.ParsedExpr;
import java.util.List;

/** SQL and data frames name a column in quotes. Here that is text, and would compile in silence. */
public final class QuotedFields {
  private QuotedFields() {}

  /** Warns of a text that has a field's name, in a place where a constant would be of no use. */
  public static void warn(Scope scope, ParsedExpr node) {
    if (node instanceof ParsedExpr.Text text && scope.owner(text.value()) != null) {
      scope
          .context()
          .warn(
              Diagnostic.of(
                      Code.QUOTED_FIELD,
                      node.span(),
                      node.span().text() + " is text, and so the same for every row")
                  .with(
                      new Advice(
                          "a field has no quotes: write " + text.value(),
                          Mend.path(node.span(), List.of(text.value())))));
    }
  }

  static void warnInComparison(Scope scope, ParsedExpr.Binary node) {
    if (node.right() instanceof ParsedExpr.Text || node.right() instanceof ParsedExpr.Absent) {
      warn(scope, node.left());
    }
  }
}
