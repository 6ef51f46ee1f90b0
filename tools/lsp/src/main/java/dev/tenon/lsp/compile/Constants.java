package dev.tenon.lsp.compile;

import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.Sources;
import dev.tenon.lsp.source.StepsText;
import dev.tenon.lsp.source.StepsText.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a method's steps together from their strings, and from those of the constants they name. */
record Constants(Sources sources, Dependencies dependencies) {
  /** Constants that name each other are a mistake, which javac reports. */
  private static final int MOST_DEPTH = 16;

  /** The compiler's text stands in where a constant is not in the sources. */
  StepsText stepsOf(JavaFile.Method method, @Nullable String compiled) {
    List<Piece> pieces = new ArrayList<>();
    int known = 0;
    for (JavaFile.Term term : method.steps()) {
      if (!add(term, pieces, 0)) {
        break;
      }
      known++;
    }
    if (known == method.steps().size()) {
      return new StepsText(pieces, method.heading());
    }
    // What lies between the known start and the known end is one piece.
    List<Piece> last = new ArrayList<>();
    for (int i = method.steps().size() - 1; i > known; i--) {
      List<Piece> own = new ArrayList<>();
      if (!add(method.steps().get(i), own, 0)) {
        break;
      }
      last.addAll(0, own);
    }
    String whole = Objects.requireNonNullElse(compiled, "");
    int from = Math.min(whole.length(), lengthOf(pieces));
    String middle = whole.substring(from, Math.max(from, whole.length() - lengthOf(last)));
    pieces.add(new Piece(middle, method.steps().get(known).place(), null));
    pieces.addAll(last);
    return new StepsText(pieces, method.heading());
  }

  private static int lengthOf(List<Piece> pieces) {
    return pieces.stream().mapToInt(piece -> piece.value().length()).sum();
  }

  /** Adds all the pieces of a term, or none. */
  private boolean add(JavaFile.Term term, List<Piece> pieces, int depth) {
    String written = term.place().text();
    if (term.literal() != null || written.matches("0|[1-9][0-9]*")) {
      String value = term.literal() == null ? written : term.literal().value();
      return pieces.add(new Piece(value, term.place(), term.literal()));
    }
    JavaFile.Field constant = depth < MOST_DEPTH ? constantOf(term) : null;
    List<Piece> own = new ArrayList<>();
    return constant != null
        && constant.value().stream().allMatch(each -> add(each, own, depth + 1))
        && pieces.addAll(own);
  }

  private JavaFile.@Nullable Field constantOf(JavaFile.Term term) {
    JavaFile in = Objects.requireNonNull(sources.get(term.place().path())).java();
    String written = term.place().text().replaceAll("\\s", "");
    List<String> names = List.of(written.split("\\.", -1));
    Stream<JavaFile.Type> around =
        in.types().stream()
            .filter(type -> names.size() > 1 || type.whole().touches(term.place()))
            .sorted(Comparator.comparingInt(type -> -type.name().simpleNames().size()));
    Stream<JavaFile.Type> elsewhere =
        Stream.of(written, names.get(0))
            .flatMap(name -> dependencies.resolve(name, in))
            .map(SourceFile::java)
            .flatMap(java -> java.types().stream());
    return Stream.concat(around, elsewhere)
        .filter(
            type -> names.size() == 1 || type.name().simple().equals(names.get(names.size() - 2)))
        .flatMap(type -> Stream.ofNullable(type.field(names.get(names.size() - 1))))
        .findFirst()
        .orElse(null);
  }
}
