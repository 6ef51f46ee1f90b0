package dev.tenon.processor.emit;

import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.FrameOperation;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.Operation;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.TaskOperation;
import dev.tenon.processor.typed.UpdateOperation;
import java.util.Locale;

/** How the operations that are calls of the runtime are written in Java. */
final class RuntimeSpelling {

  private RuntimeSpelling() {}

  static String of(Operation operation) {
    if (operation instanceof Guard guard) {
      return guard(guard);
    } else if (operation instanceof TaskOperation task) {
      return task(task);
    } else if (operation instanceof Table.Slot slot) {
      return "$0." + slot.name();
    } else if (operation instanceof Accumulator accumulator) {
      return accumulator(accumulator);
    } else if (operation instanceof Accumulator.Method method) {
      return "$0." + method.name().toLowerCase(Locale.ROOT) + "($1)";
    } else if (operation instanceof FrameOperation frame) {
      return frame(frame);
    } else if (operation instanceof UpdateOperation update) {
      return update(update);
    }
    return "$[mapping.Links]." + link((Links.Call) operation);
  }

  private static String guard(Guard guard) {
    return switch (guard) {
      case REJECT_VALUE -> "$[Values].<$0>reject($1, $2, $3)";
      case REJECT_ROW -> "$[Values].reject($*)";
      case REJECT_NULL -> "$[Faults].raiseMissing()";
      case REQUIRE -> "$[Values].require($*)";
      case WARN -> "$0.warn($1, $2, $3, $4, $5)";
      case END_RUN -> "$[Values].fail($0)";
      case PRESENT_OR_END_RUN -> "$[Values].orFail($*)";
      case ROW_COUNT -> "$[Values].rowCount($*)";
      case SHARE -> "$[Values].fraction($*)";
    };
  }

  private static String task(TaskOperation operation) {
    return switch (operation) {
      case ORIGIN -> "$0.origin()";
      case RESTORE_ORIGIN -> "$0.at($1)";
      case AT_GROUP -> "$0.atGroup($1, $2)";
      case KEEP_WITHIN_MEMORY -> "$0.keepWithinMemory($1)";
      case PLACE -> "$0.place($1)";
      case SOURCE_FILE -> "$0.sourceFile()";
      case SOURCE_PATH -> "$0.sourcePath()";
      case SOURCE_SHEET -> "$0.sourceSheet()";
      case SOURCE_LINE -> "$0.sourceLine()";
      case FIRST_GROUP -> "$0.firstGroup()";
      case END_GROUP -> "$0.endGroup()";
    };
  }

  private static String accumulator(Accumulator accumulator) {
    return switch (accumulator) {
      case SPILLABLE_GATHER -> "$[fold.Gather].<$A>spillable()";
      case FIRST -> "$[fold.Pick].<$A>first()";
      case LAST -> "$[fold.Pick].<$A>last()";
      case LEAST -> "$[fold.Pick].<$A>least($0)";
      case GREATEST -> "$[fold.Pick].<$A>greatest($0)";
      default -> "new $R($*)";
    };
  }

  private static String frame(FrameOperation operation) {
    return switch (operation) {
      case NEW -> "new $R($*)";
      case WIDTH -> "$[fold.Frame].width($*)";
      case MOVE_TO -> "$0.moveTo($1)";
      case FROM -> "$0.from()";
      case TO -> "$0.to()";
      case PREVIOUS_FROM -> "$0.previousFrom()";
      case PREVIOUS_TO -> "$0.previousTo()";
      case FOLLOW -> "$0.follow()";
      case ROW -> "$0.row($1)";
      case GROUP -> "$0.group($1)";
      case MERGE -> "$0.merge()";
    };
  }

  private static String update(UpdateOperation operation) {
    return switch (operation) {
      case NEW_CHANGES -> "new $R()";
      case DEFER -> "$0.add($1)";
      case APPLY -> "$0.apply()";
      case CHILDREN -> "new $[mapping.Children]<>($0, $1)";
      case MATCH_CHILD -> "$0.match($1)";
      case COLLECTION -> "new $[mapping.CollectionUpdate]<>($0, $1)";
      case WITH_SETTER -> "$0.setter($1)";
      case WITH_ADDER -> "$0.adder($1)";
      case WITH_REMOVER -> "$0.remover($1)";
      case WITH_BACK_LINK -> "$0.backLink($1, $2)";
      case DISTINCT -> "$0.distinct()";
      case WRITABLE -> "$0.checked()";
      case REFILL -> "$[mapping.CollectionUpdate].refill($0, $1)";
      case CAN_REFILL -> "$[mapping.CollectionUpdate].canRefill($0)";
    };
  }

  private static String link(Links.Call call) {
    return switch (call) {
      case ONCE -> "once($*)";
      case LINK -> "link($*)";
      case UPDATING -> "updating($*)";
      case UPDATED -> "<$0>updated($1, $2)";
    };
  }
}
