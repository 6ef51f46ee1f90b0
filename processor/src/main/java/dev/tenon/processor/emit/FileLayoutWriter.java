package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.tenon.processor.model.FileLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the methods by which a schema tells its positions and its scales. */
final class FileLayoutWriter {
  private static final ClassName TEXT_COLUMN = ClassName.get(Spi.PACKAGE, "TextColumn");

  private FileLayoutWriter() {}

  static List<MethodSpec> methods(FileLayout layout) {
    List<MethodSpec> methods = new ArrayList<>();
    if (!layout.positions().isEmpty()) {
      methods.add(
          Methods.overriding("textColumns")
              .returns(ParameterizedTypeName.get(ClassName.get(List.class), TEXT_COLUMN))
              .addStatement(
                  "return $T.of($L)",
                  List.class,
                  Java.list(layout.positions().stream().map(FileLayoutWriter::column).toList())
                      .code())
              .build());
    }
    if (!layout.scales().isEmpty()) {
      List<Java> entries = new ArrayList<>();
      layout
          .scales()
          .forEach(
              (name, scale) ->
                  entries.add(
                      Java.call("$T.entry($L, $L)", Map.class, JavaText.literal(name), scale)));
      methods.add(
          Methods.overriding("scales")
              .returns(ParameterizedTypeName.get(Map.class, String.class, Integer.class))
              .addStatement("return $T.ofEntries($L)", Map.class, Java.list(entries).code())
              .build());
    }
    return methods;
  }

  private static Java column(FileLayout.Position at) {
    boolean isPlain = at.pad() <= '~' && at.pad() != '\'' && at.pad() != '\\';
    String pad = isPlain ? "'" + at.pad() + "'" : "(char) " + (int) at.pad();
    return Java.call(
        "new $T($L, $L, $L, $L, $L)",
        TEXT_COLUMN,
        at.from(),
        at.to(),
        at.alignsRight(),
        pad,
        at.impliedDecimals());
  }
}
