package dev.tenon.processor.proof.oracle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What all the steps of a pipeline share while it is made.
 *
 * @param other the record of the second collection
 * @param given the names of the first input's fields, at any depth
 * @param methods the methods that steps apply
 */
record Draft(Dice dice, Type other, Set<String> given, List<Pipeline.Method> methods) {
  static Set<String> names(Type type) {
    Set<String> names = new HashSet<>(type.names());
    Stream.concat(type.fields().values().stream(), Stream.ofNullable(type.element()))
        .forEach(inner -> names.addAll(names(inner)));
    return names;
  }
}
