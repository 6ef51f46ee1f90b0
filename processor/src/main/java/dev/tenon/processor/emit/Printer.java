package dev.tenon.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints a method's statements. If they are too many for HotSpot to compile, their variables become
 * the fields of a local class, and they are spread over its methods.
 */
final class Printer {
  /** HotSpot compiles no method of more than 8,000 bytes. Sizes here are overestimates. */
  private static final int LARGEST_METHOD = 7500;

  /** Small enough that an {@code if} with two such branches and a long condition still fits. */
  private static final int LARGEST_BLOCK = 2800;

  /** javac recurses over nested blocks. */
  private static final int DEEPEST = 100;

  private static final int LOOP = 40;

  private final MethodSpec signature;
  private final boolean marks;
  private final @Nullable String result;
  private final CodeBlock.Builder fields = CodeBlock.builder();
  private final CodeBlock.Builder parts = CodeBlock.builder();
  private int partCount;

  private record Piece(CodeBlock code, int size, int depth, boolean isIf) {}

  /** With a name for the result's field, it prints for a frame. */
  private Printer(MethodSpec signature, boolean marks, @Nullable String result) {
    this.signature = signature;
    this.marks = marks;
    this.result = result;
  }

  /**
   * The body of a method.
   *
   * @param marks whether anything reads the current step and field
   */
  static CodeBlock print(
      MethodSpec signature,
      List<Statement> statements,
      boolean marks,
      NameScope locals,
      String frameClass) {
    Piece plain = new Printer(signature, marks, null).block(statements);
    if (plain.size <= LARGEST_METHOD && plain.depth <= DEEPEST) {
      return plain.code;
    }
    String result = locals.local("result");
    return new Printer(signature, marks, result)
        .frame(statements, frameClass, locals.local("frame"));
  }

  private CodeBlock frame(List<Statement> statements, String className, String frame) {
    boolean returns = !signature.isConstructor() && !signature.returnType().equals(TypeName.VOID);
    if (returns) {
      fields.addStatement("$T $L", signature.returnType(), result);
    }
    Piece start = outline(List.of(block(statements)));
    CodeBlock.Builder code =
        CodeBlock.builder().add("// In parts, as HotSpot does not compile a very long method.\n");
    code.beginControlFlow("final class $L", className)
        .add(fields.build())
        .add(parts.build())
        .endControlFlow();
    code.addStatement("$1L $2L = new $1L()", className, frame).add("$L.", frame).add(start.code);
    return returns ? code.addStatement("return $L.$L", frame, result).build() : code.build();
  }

  private Piece block(List<Statement> statements) {
    List<Piece> pieces = new ArrayList<>();
    for (Statement statement : statements) {
      if (marks || !(statement instanceof Statement.Mark)) {
        pieces.add(piece(statement));
      }
    }
    Piece whole = join(pieces);
    return result == null || (whole.size <= LARGEST_BLOCK && whole.depth < DEEPEST)
        ? whole
        : spread(pieces);
  }

  private Piece spread(List<Piece> pieces) {
    List<Piece> calls = new ArrayList<>();
    int from = 0;
    int size = 0;
    for (int i = 0; i < pieces.size(); i++) {
      if (i > from && size + pieces.get(i).size > LARGEST_BLOCK) {
        calls.add(outline(pieces.subList(from, i)));
        from = i;
        size = 0;
      }
      size += pieces.get(i).size;
    }
    calls.add(outline(pieces.subList(from, pieces.size())));
    return join(calls);
  }

  private Piece outline(List<Piece> pieces) {
    String name = "part" + ++partCount;
    parts.add("\nvoid $L()", name);
    signature.exceptions().forEach(exception -> parts.add(" throws $T", exception));
    parts.add(" {\n$>$L$<}\n", join(pieces).code);
    return line(Java.call("$L()", name));
  }

  private static Piece join(List<Piece> pieces) {
    if (pieces.size() == 1) {
      return pieces.get(0);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    pieces.forEach(piece -> code.add(piece.code));
    return new Piece(
        code.build(),
        pieces.stream().mapToInt(Piece::size).sum(),
        pieces.stream().mapToInt(Piece::depth).max().orElse(0),
        false);
  }

  private Piece piece(Statement statement) {
    if (statement instanceof Statement.Line line) {
      return line(line.code());
    } else if (statement instanceof Statement.Comment comment) {
      return new Piece(CodeBlock.of("// $L\n", comment.text()), 0, 0, false);
    } else if (statement instanceof Statement.Mark mark) {
      return line(mark.assignment());
    } else if (statement instanceof Statement.Declare declare) {
      CodeBlock target = variable(declare.type(), declare.name());
      if (declare.value() == null) {
        return result == null ? line(Java.call("$L", target)) : join(List.of());
      }
      return line(Java.call("$L = $L", target, declare.value()));
    } else if (statement instanceof Statement.Return last) {
      return line(
          result == null
              ? Java.call("return $L", last.value())
              : Java.call("$L = $L", result, last.value()));
    } else if (statement instanceof Statement.If choice) {
      return choice(choice);
    } else if (statement instanceof Statement.Guard guard) {
      List<Statement> exit = List.of(new Statement.Return(guard.result()));
      return result == null
          ? join(
              List.of(
                  choice(new Statement.If(guard.condition(), exit, List.of())),
                  block(guard.rest())))
          : choice(new Statement.If(guard.condition(), exit, guard.rest()));
    } else if (statement instanceof Statement.ForEach loop) {
      return forEach(loop);
    } else if (statement instanceof Statement.Count loop) {
      Java header =
          Java.call(
              "for ($L = $L; $L < $L; $L++)",
              variable(TypeName.INT, loop.name()),
              loop.from(),
              loop.name(),
              loop.to(),
              loop.name());
      return braced(header, LOOP, block(loop.body()), CodeBlock.of("\n"));
    }
    if (statement instanceof Statement.Finally ending) {
      CodeBlock last = CodeBlock.of(" finally {\n$>$L$<}\n", line(ending.last()).code);
      return braced(Java.call("try"), 2 * ending.last().size() + LOOP, block(ending.body()), last);
    }
    Statement.Try attempt = (Statement.Try) statement;
    Java reaction = attempt.handler();
    CodeBlock handler =
        CodeBlock.of(
            " catch ($L $L) {\n$>$L$<}\n",
            CodeBlock.join(
                attempt.caught().stream().map(type -> CodeBlock.of("$T", type)).toList(), " | "),
            attempt.exception(),
            reaction == null
                ? CodeBlock.of("// Reading ahead is only for speed.\n")
                : line(reaction).code);
    return braced(
        Java.call("try"),
        (reaction == null ? 0 : reaction.size()) + LOOP,
        block(attempt.body()),
        handler);
  }

  /** The left side of a variable's first assignment. */
  private CodeBlock variable(TypeName type, String name) {
    if (result == null) {
      return CodeBlock.of("$T $L", type, name);
    }
    fields.addStatement("$T $L", type, name);
    return CodeBlock.of("$L", name);
  }

  private Piece forEach(Statement.ForEach loop) {
    String name = result == null ? loop.name() : loop.name() + "$";
    Piece inside = block(loop.body());
    if (result != null) {
      inside =
          join(
              List.of(
                  piece(new Statement.Declare(loop.type(), loop.name(), Java.name(name))), inside));
    }
    if (loop.wanted() != null) {
      // Here and not in the block, which may have moved to a method of its own.
      Piece end =
          braced(
              Java.call("if (!($L))", loop.wanted()),
              0,
              line(Java.name("break")),
              CodeBlock.of("\n"));
      inside = join(List.of(end, inside));
    }
    return braced(
        Java.call("for ($T $L : $L)", loop.type(), name, loop.collection()),
        LOOP,
        inside,
        CodeBlock.of("\n"));
  }

  private Piece choice(Statement.If choice) {
    Java header = Java.call("if ($L)", choice.condition());
    Piece then = block(choice.then());
    if (choice.otherwise().isEmpty()) {
      Piece alone = braced(header, 0, then, CodeBlock.of("\n"));
      return new Piece(alone.code, alone.size, alone.depth, true);
    }
    Piece otherwise = block(choice.otherwise());
    CodeBlock rest =
        otherwise.isIf
            ? CodeBlock.of(" else $L", otherwise.code)
            : CodeBlock.of(" else {\n$>$L$<}\n", otherwise.code);
    Piece both = braced(header, otherwise.size, then, rest);
    return new Piece(both.code, both.size, Math.max(both.depth, otherwise.depth + 1), true);
  }

  private static Piece braced(Java header, int extra, Piece body, CodeBlock after) {
    return new Piece(
        CodeBlock.of("$L {\n$>$L$<}$L", header.code(), body.code, after),
        header.size() + extra + body.size,
        body.depth + 1,
        false);
  }

  private static Piece line(Java code) {
    return new Piece(
        CodeBlock.builder().addStatement("$L", code.code()).build(), code.size(), 0, false);
  }
}
