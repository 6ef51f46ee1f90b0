package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Imports;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.JavaParser;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.tool.ResultRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes the record that has the fields after a method's last step, or changes the one that is
 * there.
 *
 * @param created a file that must be made before the edits
 */
public record ResultRecordFix(String title, @Nullable SourceText created, List<Edit> edits) {
  private static final Set<Code> OTHER_FIELDS =
      EnumSet.of(Code.MISSING_FIELD, Code.UNUSED_FIELD, Code.DROPPED_FIELD);
  private static final Set<Code> OTHER_TYPES =
      EnumSet.of(Code.NO_CONVERSION, Code.NARROWING, Code.OPTIONAL_TO_REQUIRED);

  private static final int WIDEST_LINE = 100;

  /** Null if the steps have mistakes of their own, or the record fits them already. */
  public static @Nullable ResultRecordFix of(StepsMethod method, boolean mayCreateFiles) {
    if (Analysis.lacksItsResult(method.method())
        || Analysis.derivesItsResult(method.descriptor(), method.method())) {
      return write(method, mayCreateFiles);
    }
    boolean misfits =
        method.analysis().findings().stream()
            .anyMatch(
                each -> OTHER_FIELDS.contains(each.code()) || OTHER_TYPES.contains(each.code()));
    Type row = Container.rowOf(method.method().result().type());
    // The steps start from a record that the method is also given.
    boolean isInput =
        method.method().parameters().stream()
            .anyMatch(each -> Container.rowOf(each.type()).reachable().contains(row));
    JavaFile.Type record =
        misfits && !isInput && row instanceof RecordType result
            ? method.compilation().typeOf(result.name().toString())
            : null;
    return record == null ? null : change(method, record);
  }

  private static @Nullable JavaFile wanted(StepsMethod method, JavaName name, Path path) {
    String source = ResultRecord.sourceFor(method.descriptor(), method.method(), name);
    return source == null
        ? null
        : JavaParser.parse(
            new SourceText(path, path.toUri().toString(), source.replaceAll(" \\{\n *}", " {}")));
  }

  private static @Nullable ResultRecordFix write(StepsMethod method, boolean mayCreateFiles) {
    JavaFile.Method declared = method.declaration();
    SourceText own = declared.whole().file();
    String name = declared.resultRow();
    Path path = own.path().resolveSibling(name + ".java");
    JavaFile wanted =
        JavaName.isIdentifier(name)
            ? wanted(
                method, new JavaName(method.descriptor().name().packageName(), List.of(name)), path)
            : null;
    if (wanted == null) {
      return null;
    }
    String title = "Write the result record for these steps";
    List<Edit> edits = new ArrayList<>();
    Place derive = declared.annotations().get("DeriveResult");
    if (derive != null) {
      String rest = own.text().substring(derive.end());
      int end = derive.end() + rest.length() - rest.stripLeading().length();
      edits.add(new Edit(new Place(own, derive.start(), end), ""));
    }
    String source = wanted.source().text();
    if (mayCreateFiles && !Files.exists(path)) {
      SourceText empty = wanted.source().with("");
      edits.add(new Edit(new Place(empty, 0, 0), source.replace("\n", own.lineEnd())));
      return new ResultRecordFix(title, empty, edits);
    }
    edits.addAll(importsFor(wanted, own, source));
    String record = source.substring(wanted.types().get(0).whole().start()).replace("public ", "");
    edits.add(
        after(
            declared.whole(),
            "\n\n" + record.indent(indentationOf(declared.whole())).stripTrailing()));
    return new ResultRecordFix(title, null, edits);
  }

  private static @Nullable ResultRecordFix change(StepsMethod method, JavaFile.Type record) {
    SourceText own = record.whole().file();
    JavaFile wanted =
        wanted(
            method,
            new JavaName(record.name().packageName(), List.of(record.name().simple())),
            own.path());
    List<JavaFile.Field> old =
        record.fields().stream().filter(JavaFile.Field::isComponent).toList();
    if (wanted == null || old.isEmpty()) {
      return null;
    }
    List<String> components = new ArrayList<>();
    List<JavaFile.Field> added = new ArrayList<>();
    int from = old.get(0).whole().start();
    for (JavaFile.Field kept : old) {
      JavaFile.Field field = wanted.types().get(0).field(kept.name());
      // With the comments before it.
      String text = own.text().substring(from, kept.whole().end()).replaceFirst("^\\s*,?\\s*", "");
      from = kept.whole().end();
      if (field != null && fits(field.name(), method)) {
        components.add(text);
      } else if (field != null) {
        components.add(
            text.substring(0, text.length() - typeAndNameOf(kept).length()) + typeAndNameOf(field));
        added.add(field);
      }
    }
    for (JavaFile.Field field : wanted.types().get(0).fields()) {
      if (record.field(field.name()) == null) {
        components.add(field.whole().text());
        added.add(field);
      }
    }
    if (added.isEmpty() && components.size() == old.size()) {
      return null;
    }
    Place all = new Place(own, old.get(0).whole().start(), from);
    int column = all.range().getStart().getCharacter();
    boolean oneLine =
        !all.text().contains("\n") && column + String.join(", ", components).length() < WIDEST_LINE;
    List<Edit> edits = new ArrayList<>();
    edits.add(
        new Edit(
            all,
            String.join(oneLine ? ", " : "," + own.lineEnd() + " ".repeat(column), components)));
    String addedText =
        added.stream().map(each -> each.whole().text()).collect(Collectors.joining(" "));
    StringBuilder nested = new StringBuilder();
    int margin = indentationOf(record.whole());
    for (JavaFile.Type part : wanted.types().subList(1, wanted.types().size())) {
      if (mentions(addedText + nested, part.name().simple())) {
        nested.append('\n').append(part.whole().text().indent(margin + 2).stripTrailing());
      }
    }
    if (!nested.isEmpty()) {
      Place body = new Place(own, 0, record.whole().end() - 1);
      int end = body.text().stripTrailing().length();
      String closing =
          own.text().substring(end, body.end()).contains("\n") ? "" : "\n" + " ".repeat(margin);
      edits.add(after(new Place(own, 0, end), nested + closing));
    }
    edits.addAll(importsFor(wanted, own, addedText + nested));
    return new ResultRecordFix(
        "Change " + record.name().simple() + " to the result record for these steps", null, edits);
  }

  private static String typeAndNameOf(JavaFile.Field component) {
    Place whole = component.whole();
    int start =
        component.annotations().values().stream().mapToInt(Place::end).max().orElse(whole.start());
    return new Place(whole.file(), start, whole.end()).text().strip();
  }

  /** A component that takes its field's type stays as its author wrote it. */
  private static boolean fits(String name, StepsMethod method) {
    return method.analysis().findings().stream()
        .noneMatch(
            each ->
                (OTHER_TYPES.contains(each.code()) && each.message().contains("`" + name + "`"))
                    || each.message().contains("`" + name + "."));
  }

  private static boolean mentions(String text, String name) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text).find();
  }

  private static int indentationOf(Place place) {
    return place.range().getStart().getCharacter();
  }

  private static Edit after(Place place, String text) {
    return new Edit(
        new Place(place.file(), place.end(), place.end()),
        text.replace("\n", place.file().lineEnd()));
  }

  /** The imports that some new text needs. */
  private static List<Edit> importsFor(JavaFile wanted, SourceText file, String text) {
    return Imports.add(
        file,
        wanted.imports().stream()
            .filter(name -> mentions(text, name.substring(name.lastIndexOf('.') + 1)))
            .toList());
  }
}
