package dev.tenon.processor.outline;

import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.typed.TypedStep;
import dev.tenon.processor.typed.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that come into one step, and which of them each value is taken from. */
final class Holders {
  private final TypedStep step;
  private final Map<Value, Version> parameters;
  private final Map<Value, List<Version>> byValue = new HashMap<>();
  private final Map<String, Version> ownRow = new HashMap<>();
  private final Set<Version> otherRows = new HashSet<>();
  private final List<Version> constants = new ArrayList<>();

  /** The inputs' fields come in the order of the step's inputs. */
  Holders(TypedStep step, List<List<Version>> inputs, Map<Value, Version> parameters) {
    this.step = step;
    this.parameters = parameters;
    inputs.get(0).forEach(version -> ownRow.put(version.field().path(), version));
    inputs.subList(1, inputs.size()).forEach(otherRows::addAll);
    for (Version version : inputs.stream().flatMap(List::stream).distinct().toList()) {
      Stream.concat(version.values().stream(), version.matches().stream())
          .forEach(
              value -> byValue.computeIfAbsent(value, unused -> new ArrayList<>()).add(version));
      if (version.values().isEmpty() && version.field().inner().isEmpty()) {
        constants.add(version);
      }
    }
  }

  /** The field at a path in the rows that the step continues. */
  @Nullable Version before(String path) {
    return ownRow.get(path);
  }

  /** The fields that a field after the step comes from. */
  Map<Version, Use> sourcesOf(Listing field, Set<Value> values) {
    Map<Version, Use> links =
        resolve(values.stream().map(value -> new Value.Part(value, Use.COPIED)).toList(), field);
    if (!field.inner().isEmpty() || links.containsValue(Use.COPIED)) {
      return links;
    }
    // A field that comes from no parameter has no value to follow, so it is known by its name.
    for (Version constant : constants) {
      if (values.isEmpty()
          && (isSame(field, constant)
              || (!step.is(StepKind.Trait.REPLACES_FIELDS) && isAt(field, constant)))) {
        boolean reassigned = step.is(StepKind.Trait.REASSIGNS) && isNamed(constant);
        return Map.of(constant, reassigned ? Use.COMPUTED : Use.COPIED);
      }
    }
    constants.stream().filter(this::isNamed).forEach(constant -> links.put(constant, Use.COMPUTED));
    return links;
  }

  /** Whether some links lead to no field, or only to constants. */
  boolean areConstant(Map<Version, Use> links) {
    return constants.containsAll(links.keySet());
  }

  /** Goes back from some values until it meets those that came into the step. */
  Map<Version, Use> resolve(List<Value.Part> start, @Nullable Listing wanter) {
    Map<Version, Use> links = new TreeMap<>(Comparator.comparingInt(Version::number));
    Set<Value.Part> seen = new HashSet<>();
    Deque<Value.Part> pending = new ArrayDeque<>(start);
    while (!pending.isEmpty()) {
      Value.Part part = pending.pop();
      if (!seen.add(part)) {
        continue;
      }
      List<Version> holders = byValue.get(part.value());
      if (holders != null) {
        meant(holders, part.use() == Use.COPIED ? wanter : null)
            .forEach(holder -> links.merge(holder, part.use(), Holders::chief));
      } else if (parameters.containsKey(part.value())) {
        links.merge(parameters.get(part.value()), part.use(), Holders::chief);
      } else {
        for (Value.Part earlier : part.value().parts) {
          pending.add(new Value.Part(earlier.value(), part.use().after(earlier.use())));
        }
      }
    }
    // That a record is present goes without saying where a field in it is used.
    List<Version> all = List.copyOf(links.keySet());
    links
        .entrySet()
        .removeIf(
            link ->
                !link.getValue().isDirect()
                    && !link.getKey().field().inner().isEmpty()
                    && all.stream().anyMatch(other -> isInside(other, link.getKey())));
    return links;
  }

  private static boolean isInside(Version inner, Version outer) {
    return inner.field().path().startsWith(outer.field().path() + ".");
  }

  /** Of two uses of one field, the one to tell: a direct one, and the more particular. */
  private static Use chief(Use first, Use second) {
    if (first.isDirect() != second.isDirect()) {
      return first.isDirect() ? first : second;
    }
    if (first == Use.JOIN || second == Use.JOIN) {
      return Use.JOIN;
    }
    return first.compareTo(second) > 0 ? first : second;
  }

  /**
   * After {@code add b = a}, two fields hold one value, and the step's text tells which it means.
   */
  private List<Version> meant(List<Version> holders, @Nullable Listing copy) {
    if (holders.size() == 1) {
      return holders;
    }
    boolean copiesOther = copy != null && step.is(StepKind.Trait.COPIES_FROM_OTHER);
    List<Predicate<Version>> signs =
        List.of(
            holder -> copy != null && step.is(StepKind.Trait.ALIGNS_BY_PATH) && isAt(copy, holder),
            holder -> copy != null && isSame(copy, holder) && isAt(copy, holder),
            holder -> copy != null && isSame(copy, holder),
            holder -> copiesOther && otherRows.contains(holder) && isNamed(holder),
            this::isNamed,
            holder -> copy != null && isAt(copy, holder));
    return signs.stream()
        .map(sign -> holders.stream().filter(sign).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(holders.subList(0, 1));
  }

  private static boolean isSame(Listing field, Version earlier) {
    return field.origin().descendsFrom(earlier.field().origin());
  }

  private static boolean isAt(Listing field, Version earlier) {
    return field.path().equals(earlier.field().path());
  }

  private boolean isNamed(Version version) {
    return step.words().contains(version.field().name());
  }
}
