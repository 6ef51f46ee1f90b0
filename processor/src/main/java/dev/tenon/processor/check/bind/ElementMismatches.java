package dev.tenon.processor.check.bind;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Set;

/** An element has no name, so what is wrong with it is said of the collection that holds it. */
final class ElementMismatches {
  private static final Set<Code> OF_TYPES =
      Set.of(Code.OPTIONAL_TO_REQUIRED, Code.NARROWING, Code.NO_CONVERSION);

  private ElementMismatches() {}

  static Mismatch restate(Mismatch found, Type from, Type to, Trail trail) {
    if (!OF_TYPES.contains(found.code()) || !found.path().equals(trail.path())) {
      return found;
    }
    return new Mismatch(
        found.code(),
        found.path(),
        trail.contrast(from, to),
        List.of(mend(found.code(), from, to)),
        found.origin(),
        null,
        List.of());
  }

  private static String mend(Code code, Type from, Type to) {
    Type have = Sequences.elementOf(from);
    Type want = Sequences.elementOf(to);
    // An aggregate would flatten a collection of collections.
    boolean flat = have != null && have.required().parts().isEmpty();
    String step =
        "`set " + Mismatch.FIELD + " = " + (to instanceof Type.SetType ? "set(" : "list(");
    if (code == Code.OPTIONAL_TO_REQUIRED
        && have != null
        && !have.isOptional()
        && have.parts().isEmpty()) {
      return "the method that converts an element may give null: have it return a primitive, or mark its result @NotNull";
    } else if (code == Code.OPTIONAL_TO_REQUIRED) {
      return (flat
              ? "leave out the absent elements with " + step + "it)`"
              : "replace the absent values in a Java method")
          + ", or make them optional in the component";
    }
    String function =
        have != null && want != null && !have.isOptional()
            ? ScalarConversions.function(have, want.required())
            : null;
    return (function == null
            ? "convert it in a Java method"
            : "convert the elements with " + step + function + "(it))`")
        + ", or add a @Converter for what it holds";
  }
}
