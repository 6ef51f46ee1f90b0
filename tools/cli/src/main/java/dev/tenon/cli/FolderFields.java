package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import dev.tenon.internal.text.ValueStyle;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.PartitionNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields that {@code key=value} folders give. */
final class FolderFields {
  private static final List<Candidate> CANDIDATES = Candidate.all(ValueStyle.FIXED);

  private FolderFields() {}

  /**
   * Some members, and after them the keys of the folders, which take the place of any of the same
   * names.
   */
  static List<Shape.Member> after(List<Shape.Member> own, DataFiles files) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (Input file : files.all()) {
      file.folders().stream()
          .filter(PartitionNames::isPartition)
          .forEach(
              folder ->
                  values
                      .computeIfAbsent(PartitionNames.keyOf(folder), unused -> new ArrayList<>())
                      .add(PartitionNames.storedValueOf(folder)));
    }
    List<Shape.Member> members = new ArrayList<>(own);
    values.forEach(
        (key, stored) -> {
          List<String> present =
              stored.stream()
                  .filter(each -> !PartitionNames.mayBeAbsent(each))
                  .map(PartitionNames::unescaped)
                  .toList();
          Evidence evidence = new Evidence(CANDIDATES);
          // Months and days are padded, so that their folders sort.
          present.forEach(text -> evidence.add(text.replaceFirst("^0(?=[0-9]$)", "")));
          Shape shape =
              evidence
                  .shape(ValueStyle.UNKNOWN_MARK, ValueStyle.DateOrder.UNKNOWN)
                  .optionalIf(present.size() < files.all().size());
          members.removeIf(member -> Names.loose(member.name()).equals(Names.loose(key)));
          members.add(new Shape.Member(key, shape, "From the names of the folders."));
        });
    return members;
  }
}
