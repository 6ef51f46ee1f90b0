package dev.tenon.processor.proof.oracle;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The type that the reference gives a value.
 *
 * @param fields a record's fields, in order
 * @param element what a list or set holds
 */
public record Type(Kind kind, boolean optional, Map<String, Type> fields, Type element) {
  static final Type EMPTY = Kind.RECORD.type();

  static Type collection(Kind kind, Type element) {
    return new Type(kind, false, Map.of(), element);
  }

  static Type listOf(Type element) {
    return collection(Kind.LIST, element);
  }

  Type optionalIf(boolean optional) {
    return new Type(kind, optional, fields, element);
  }

  Type required() {
    return optionalIf(false);
  }

  Type orAbsent(boolean mayBeAbsent) {
    return optionalIf(optional || mayBeAbsent);
  }

  Type holding(Type element) {
    return new Type(kind, optional, fields, element);
  }

  boolean isListOf(Kind elements) {
    return kind == Kind.LIST && element.kind == elements;
  }

  Type get(String name) {
    return fields.get(name);
  }

  /** The type at a path through records, which is optional if any of them is. */
  Type get(List<String> path) {
    return path.isEmpty()
        ? this
        : get(path.get(0)).orAbsent(optional).get(path.subList(1, path.size()));
  }

  boolean has(String name) {
    return fields.containsKey(name);
  }

  List<String> names() {
    return List.copyOf(fields.keySet());
  }

  List<String> names(Predicate<Type> wanted) {
    return names().stream().filter(name -> wanted.test(get(name))).toList();
  }

  /** The paths of the wanted fields, here and in nested records. */
  List<List<String>> paths(Predicate<Type> wanted) {
    List<List<String>> paths = new ArrayList<>();
    fields.forEach(
        (name, type) -> {
          if (wanted.test(type)) {
            paths.add(List.of(name));
          }
          type.paths(wanted)
              .forEach(rest -> paths.add(Stream.concat(Stream.of(name), rest.stream()).toList()));
        });
    return paths;
  }

  /** Replaces a field in its place, or appends it. */
  Type with(String name, Type type) {
    return edited(copy -> copy.put(name, type));
  }

  Type with(Type other) {
    return edited(copy -> copy.putAll(other.fields));
  }

  /** Appends a field whose name must be free. */
  Type plus(String name, Type type) {
    return plus(EMPTY.with(name, type));
  }

  Type plus(Type other) {
    DeadEnd.unless(Collections.disjoint(names(), other.names()));
    return with(other);
  }

  /** Puts other fields in the place of one. */
  Type spliced(String name, Type others) {
    int place = names().indexOf(name);
    return only(names().subList(0, place))
        .plus(others)
        .plus(without(names().subList(0, place + 1)));
  }

  Type without(Collection<String> names) {
    return edited(copy -> names.forEach(copy::remove));
  }

  /** Removes the field at a path, and any record that it leaves empty. */
  Type withoutPath(List<String> path) {
    String name = path.get(0);
    Type rest =
        path.size() == 1 || !has(name)
            ? EMPTY
            : get(name).withoutPath(path.subList(1, path.size()));
    return rest.fields.isEmpty() ? without(List.of(name)) : with(name, rest);
  }

  Type only(List<String> names) {
    return edited(
        copy -> {
          copy.clear();
          names.forEach(name -> copy.put(name, get(name)));
        });
  }

  Type changing(Collection<String> names, UnaryOperator<Type> change) {
    return edited(copy -> names.forEach(name -> copy.put(name, change.apply(get(name)))));
  }

  Type allOrAbsent(boolean mayBeAbsent) {
    return changing(names(), type -> type.orAbsent(mayBeAbsent));
  }

  private Type edited(Consumer<Map<String, Type>> edit) {
    Map<String, Type> copy = new LinkedHashMap<>(fields);
    edit.accept(copy);
    return new Type(kind, optional, copy, element);
  }

  /** The value with this type's fields alone, so that steps need not remove any from values. */
  Object trim(Object value) {
    if (value == null) {
      if (!optional) {
        throw new IllegalStateException("the reference made an absent " + this);
      }
      return null;
    }
    if (value instanceof Struct struct) {
      Map<String, Object> kept = new LinkedHashMap<>();
      fields.forEach((name, type) -> kept.put(name, type.trim(struct.get(name))));
      return new Struct(kept);
    }
    return value instanceof List<?> list ? list.stream().map(element::trim).toList() : value;
  }

  /** The fields, as {@code expect} takes them. */
  public String listing() {
    return names().stream().map(name -> name + ": " + get(name)).collect(Collectors.joining(", "));
  }

  @Override
  public String toString() {
    String present =
        kind == Kind.RECORD
            ? "{" + listing() + "}"
            : kind.spelling() + (element == null ? "" : "<" + element + ">");
    return present + (optional ? "?" : "");
  }
}
