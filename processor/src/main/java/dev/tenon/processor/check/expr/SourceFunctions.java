package dev.tenon.processor.check.expr;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.TaskOperation;

/** The functions that tell where a row was read. Only an engine knows that. */
final class SourceFunctions {
  private SourceFunctions() {}

  static Expr lower(Arguments in) {
    if (!in.scope().context().runsInStages()) {
      throw new Mistake(
          Code.MISPLACED,
          in.call().span(),
          "`"
              + in.call().name()
              + "` needs rows that are read from a source, and a mapper is given one value",
          "use it in a method that takes Rows");
    }
    return switch (in.function()) {
      case SOURCE_FILE -> TaskOperation.SOURCE_FILE.onTask(Scalar.STRING);
      case SOURCE_PATH -> TaskOperation.SOURCE_PATH.onTask(Scalar.STRING);
      case SOURCE_SHEET -> TaskOperation.SOURCE_SHEET.onTask(Scalar.STRING.optional());
      case SOURCE_LINE -> TaskOperation.SOURCE_LINE.onTask(Scalar.LONG);
      default -> throw in.notLowered();
    };
  }
}
