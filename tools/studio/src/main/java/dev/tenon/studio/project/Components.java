package dev.tenon.studio.project;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.feature.Rename;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Imports;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.processor.model.JavaName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends the components of a source's record. Only as a part of a change of the draft. */
public record Components(Project project, Path file, String recordName) {
  /** The types that the page offers. */
  public static final List<String> TYPES =
      List.of(
          "String",
          "int",
          "long",
          "BigDecimal",
          "double",
          "boolean",
          "LocalDate",
          "LocalDateTime",
          "LocalTime",
          "Instant",
          "OffsetDateTime",
          "Duration",
          "UUID");

  private static final Map<String, String> BOXES =
      Map.of("int", "Integer", "long", "Long", "double", "Double", "boolean", "Boolean");

  /** An inferred component's comment, which another type outdates. */
  private static final Pattern WHY_TEXT = Pattern.compile("// Text, because of .*+\\s++\\z");

  private JavaFile.Field component(String name) {
    JavaFile.Type record = project.fileAt(file).java().type(recordName);
    JavaFile.Field field = record == null ? null : record.field(name);
    if (field == null) {
      throw new Refusal("There is no component " + name + " any more.");
    }
    return field;
  }

  public void retype(String name, String type, boolean isOptional) {
    if (!TYPES.contains(type)) {
      throw new Refusal("Write the type " + type + " in the text.");
    }
    JavaFile.Field field = component(name);
    Place whole = field.whole();
    int annotated =
        field.annotations().values().stream().mapToInt(Place::end).max().orElse(whole.start());
    String old = whole.file().text().substring(annotated, field.namePlace().start());
    int start = annotated + old.length() - old.stripLeading().length();
    Place nullable = field.annotations().get("Nullable");
    String boxed = BOXES.getOrDefault(type, type);
    String java = !isOptional ? type : nullable == null ? "Optional<" + boxed + ">" : boxed;
    List<Edit> edits = new ArrayList<>(Imports.add(whole.file(), JavaValues.importsFor(java)));
    edits.add(new Edit(new Place(whole.file(), start, start + old.strip().length()), java));
    Matcher reason = WHY_TEXT.matcher(whole.file().text()).region(0, whole.start());
    if (!type.equals("String") && reason.find()) {
      edits.add(new Edit(new Place(whole.file(), reason.start(), reason.end()), ""));
    }
    if (nullable != null && !isOptional) {
      edits.add(new Edit(new Place(whole.file(), nullable.start(), nullable.end() + 1), ""));
    }
    project.apply(edits);
  }

  /** It goes on reading the same column. Gives what the user should look at. */
  public List<String> rename(String name, String newName) {
    if (!JavaName.isIdentifier(newName)) {
      throw new Refusal("“" + newName + "” cannot be a name in Java.");
    }
    nameItsColumn(component(name));
    Rename rename =
        Rename.at(project.workspace(), project.fileAt(file), component(name).namePlace().start());
    if (rename == null) {
      if (requireNonNull(project.fileAt(file).java().type(recordName)).field(newName) != null) {
        throw new Refusal("There is already a field " + newName + ".");
      }
      project.apply(List.of(new Edit(component(name).namePlace(), newName)));
      return List.of();
    }
    Rename.Result result = rename.to(newName);
    project.apply(result.edits());
    return result.warnings();
  }

  private void nameItsColumn(JavaFile.Field field) {
    Place whole = field.whole();
    Place annotation = field.annotations().get("Field");
    String column = JavaValues.quoted(field.name());
    if (annotation == null) {
      List<Edit> edits =
          new ArrayList<>(Imports.add(whole.file(), List.of("dev.tenon.annotations.Field")));
      edits.add(
          new Edit(
              new Place(whole.file(), whole.start(), whole.start()), "@Field(" + column + ") "));
      project.apply(edits);
    } else if (annotation.text().matches("(?s)[^(]*\\(\\s*\\w+\\s*=.*")
        && !annotation.text().matches("(?s).*\\bvalue\\s*=.*")) {
      int inside = annotation.start() + annotation.text().indexOf('(') + 1;
      project.apply(
          List.of(new Edit(new Place(whole.file(), inside, inside), "value = " + column + ", ")));
    }
  }
}
