package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.JavaName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes a descriptor's outline: a constant in its class, and out of the way a method for its text.
 */
final class OutlineWriter {
  static final String CONSTANT = "OUTLINE";

  /** A constant holds 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_PIECE = 20_000;

  private static final ClassName OUTLINE = ClassName.get("dev.tenon", "Outline");

  private OutlineWriter() {}

  /** Gives the method that holds the text, to be added last. */
  static MethodSpec write(Unit unit, TypeSpec.Builder type, JavaName descriptor, String text) {
    String holder = unit.support.memberName("outlineText");
    type.addField(
        FieldSpec.builder(OUTLINE, CONSTANT, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc("The steps of each method, and where each field comes from.\n")
            .initializer(
                "new $T($L,$W$L())",
                ClassName.get(Spi.PACKAGE, "GeneratedOutline"),
                JavaText.quote(descriptor.toString()),
                unit.inSupport(holder).code())
            .build());
    List<CodeBlock> pieces = new ArrayList<>();
    for (int from = 0; from < text.length(); from += LONGEST_PIECE) {
      String piece = text.substring(from, Math.min(text.length(), from + LONGEST_PIECE));
      pieces.add(CodeBlock.of("$>$>$L$<$<", JavaText.block(piece, OutlineWriter::startsBox)));
    }
    return MethodSpec.methodBuilder(holder)
        .addModifiers(unit.support.hidden(Modifier.STATIC))
        .returns(ParameterizedTypeName.get(List.class, String.class))
        .addCode("return $T.of($L);\n", List.class, CodeBlock.join(pieces, ", "))
        .build();
  }

  /** Nobody reads the lines about a box's fields here, so they share the box's line. */
  private static boolean startsBox(String line) {
    return Stream.of("method\t", "source\t", "value\t", "step\t", "result\t")
        .anyMatch(line::startsWith);
  }
}
