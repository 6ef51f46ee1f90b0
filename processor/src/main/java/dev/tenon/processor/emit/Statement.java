package dev.tenon.processor.emit;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Java statement. None jumps, but for a return at the very end, so any can move to a method of
 * its own.
 */
sealed interface Statement {
  /** A call or an assignment. */
  record Line(Java code) implements Statement {}

  /** Notes the step or the field that a failure would belong to. */
  record Mark(Java assignment) implements Statement {}

  /** One line, which is safe to stand after {@code //}. */
  record Comment(String text) implements Statement {}

  record Declare(TypeName type, String name, @Nullable Java value) implements Statement {}

  record Return(Java value) implements Statement {}

  record If(Java condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

  /** The last statement of a method: an {@code if} that returns, and all that follows it. */
  record Guard(Java condition, Java result, List<Statement> rest) implements Statement {}

  /** A loop, which ends early once {@code wanted} is false. */
  record ForEach(
      TypeName type, String name, Java collection, @Nullable Java wanted, List<Statement> body)
      implements Statement {}

  record Count(String name, Java from, Java to, List<Statement> body) implements Statement {}

  /** Runs one statement if the body throws one of some exceptions. Only reading ahead has none. */
  record Try(List<Statement> body, List<TypeName> caught, String exception, @Nullable Java handler)
      implements Statement {}

  /** Runs one statement after the body, whatever that does. */
  record Finally(List<Statement> body, Java last) implements Statement {}
}
