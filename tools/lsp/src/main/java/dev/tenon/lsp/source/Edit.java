package dev.tenon.lsp.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.TextEdit;

/** Puts some text in a place. */
public record Edit(Place place, String text) {

  public TextEdit toProtocol() {
    return new TextEdit(place.range(), text);
  }

  /** Each file's edits, in order and each once. */
  public static Map<SourceText, List<Edit>> byFile(Collection<Edit> edits) {
    return edits.stream()
        .distinct()
        .sorted(Comparator.comparingInt(edit -> edit.place.start()))
        .collect(
            Collectors.groupingBy(
                edit -> edit.place.file(), LinkedHashMap::new, Collectors.toList()));
  }

  /** The files that some edits change, as they would then be. */
  public static List<SourceText> applied(Collection<Edit> edits) {
    return byFile(edits).entrySet().stream()
        .map(
            each -> {
              StringBuilder text = new StringBuilder(each.getKey().text());
              for (int i = each.getValue().size() - 1; i >= 0; i--) {
                Edit edit = each.getValue().get(i);
                text.replace(edit.place.start(), edit.place.end(), edit.text);
              }
              return each.getKey().with(text.toString());
            })
        .toList();
  }
}
