package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Selectors, and the fields of one record that they select. */
record Selection(String text, List<String> names) {
  /** A selection of allowed fields only, in the record that the prefix leads to. */
  static Selection of(Dice dice, String prefix, Type record, Predicate<Type> allowed) {
    Selection listed = listed(prefix, dice.some(record.names(allowed), 3));
    if (!dice.oneIn(3)) {
      return listed;
    }
    String letter = listed.names.get(0).substring(0, 1);
    Type type = record.get(listed.names.get(0));
    List<String> starting =
        record.names().stream().filter(name -> name.startsWith(letter)).toList();
    List<String> rest = record.without(listed.names).names();
    List<Selection> options = new ArrayList<>();
    options.add(new Selection(prefix + letter + "*", starting));
    options.add(new Selection(prefix + "matching('" + letter + ".*')", starting));
    options.add(
        new Selection(
            prefix + "*" + (rest.isEmpty() ? "" : " except " + listed(prefix, rest)),
            record.without(rest).names()));
    if (type.kind().isScalar()) {
      options.add(
          new Selection(
              prefix + "type(" + type.required() + ")",
              record.names(each -> each.kind() == type.kind())));
    }
    return dice.pick(
        options.stream()
            .filter(option -> record.names(allowed).containsAll(option.names))
            .toList());
  }

  static Selection of(Dice dice, Site site, Predicate<Type> allowed) {
    return of(dice, site.prefix(), site.record(), allowed);
  }

  private static Selection listed(String prefix, List<String> names) {
    return new Selection(Term.commas(names.stream().map(name -> prefix + name).toList()), names);
  }

  @Override
  public String toString() {
    return text;
  }
}
