package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Generated checks find what Hibernate Validator finds, and a constraint that cannot work is
 * refused.
 */
class ConstraintsTest {
  private static final String IMPORTS =
      "import dev.tenon.annotations.*; import jakarta.validation.constraints.*; import java.math.*; import java.time.*; import java.util.*;\n";

  private static final List<String> NUMBER_RULES =
      List.of(
          "@Min(2)",
          "@Max(-1)",
          "@Max(3000000000L)",
          "@DecimalMin(\"1.5\")",
          "@DecimalMin(value = \"2\", inclusive = false)",
          "@DecimalMax(\"2.00\")",
          "@DecimalMax(value = \"1e30\", inclusive = false)",
          "@Positive",
          "@PositiveOrZero",
          "@Negative",
          "@NegativeOrZero",
          "@Digits(integer = 2, fraction = 1)",
          "@Min(1) @Min(3) @Max(100)");
  private static final List<String> NUMBERS =
      List.of(
          "-100", "-1", "-0.5", "0", "0.25", "1", "1.5", "1.50", "2", "2.0", "2.25", "3", "99.5",
          "100", "127");
  private static final List<String> TEXTS =
      List.of("", " ", "\t\n", "a", "ab", "abc", "ABC", "abcd", "a1", "é", "😀");
  private static final List<String> ADDRESSES =
      List.of(
          "",
          "a",
          "@",
          "a@",
          "@b",
          "a@b",
          "a@b.c",
          "a.b@c.de",
          "a..b@c.de",
          ".a@c.de",
          "a.@c.de",
          "a b@c.de",
          "\"a b\"@c.de",
          "\"a@b\"@c.de",
          "\"\"@c.de",
          "a@b@c.de",
          "a+b@c-d.de",
          "a@-c.de",
          "a@c-.de",
          "a@c..de",
          "a@c.de.",
          "a@c_d.de",
          "a@c d.de",
          " a@c.de",
          "a@c.de ",
          "ü@münchen.de",
          "o'neil@c.de",
          "a@[10.0.0.1]",
          "a@[10.0.0]",
          "a@[IPv6:::1]",
          "a,b@c.de",
          "a(b)@c.de",
          "x".repeat(64) + "@c.de",
          "x".repeat(65) + "@c.de",
          "a@" + "x".repeat(63) + ".de",
          "a@" + "x".repeat(64) + ".de",
          "a@" + "abcdefghi.".repeat(26) + "de");

  /** Held, so that its level stays. It would warn of every message that it cannot fill in. */
  private static final java.util.logging.Logger HIBERNATE_LOG =
      java.util.logging.Logger.getLogger("org.hibernate.validator");

  /** A component, and the values that are tried in it. */
  private record Case(String component, List<?> values) {}

  private static List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    Map<String, Function<BigDecimal, Object>> types =
        new TreeMap<>(
            Map.of(
                "byte",
                BigDecimal::byteValue,
                "short",
                BigDecimal::shortValue,
                "Integer",
                BigDecimal::intValue,
                "long",
                BigDecimal::longValue,
                "float",
                BigDecimal::floatValue,
                "double",
                BigDecimal::doubleValue,
                "BigDecimal",
                number -> number,
                "BigInteger",
                BigDecimal::toBigInteger,
                "String",
                BigDecimal::toString));
    for (String rule : NUMBER_RULES) {
      types.forEach(
          (type, convert) ->
              cases.add(
                  new Case(
                      rule + " " + type,
                      NUMBERS.stream().map(BigDecimal::new).map(convert).toList())));
      cases.add(new Case(rule + " String", List.of("", "abc", " 2", "1e1")));
      cases.add(new Case(rule + " Long", Arrays.asList(null, Long.MIN_VALUE, Long.MAX_VALUE)));
      if (!rule.startsWith("@Digits")) {
        cases.add(
            new Case(
                rule + " double",
                List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)));
      }
    }
    for (String rule :
        List.of(
            "@NotBlank",
            "@NotEmpty",
            "@Size(min = 2, max = 3)",
            "@Size(max = 1)",
            "@Pattern(regexp = \"[a-c]+\")",
            "@Pattern(regexp = \"[a-c]+\", flags = Pattern.Flag.CASE_INSENSITIVE)",
            "@Size(max = 1, groups = Runnable.class)")) {
      cases.add(new Case(rule + " String", TEXTS));
      cases.add(
          new Case(
              "Optional<" + rule + " String>",
              Stream.concat(Stream.of(Optional.empty()), TEXTS.stream().map(Optional::of))
                  .toList()));
      cases.add(new Case("List<" + rule + " String>", List.of(TEXTS)));
    }
    cases.add(new Case("@Email String", ADDRESSES));
    cases.add(
        new Case("@Email(regexp = \".*[.]de\") String", List.of("a@b.de", "a@b.fr", "nobody")));
    for (String rule : List.of("@NotEmpty", "@Size(min = 2)")) {
      cases.add(
          new Case(rule + " List<String>", List.of(List.of(), List.of("a"), List.of("a", "b"))));
      cases.add(new Case(rule + " Map<String, String>", List.of(Map.of(), Map.of("a", "b"))));
      cases.add(new Case(rule + " byte[]", List.of(new byte[0], new byte[1], new byte[2])));
    }
    for (String rule : List.of("@AssertTrue", "@AssertFalse", "@NotNull", "@Null")) {
      cases.add(new Case(rule + " Boolean", Arrays.asList(true, false, null)));
    }
    for (String rule : List.of("@Past", "@PastOrPresent", "@Future", "@FutureOrPresent")) {
      List<OffsetDateTime> times =
          List.of(
              OffsetDateTime.parse("2001-01-01T00:00+05:00"),
              OffsetDateTime.parse("2999-01-01T00:00Z"));
      cases.add(new Case(rule + " OffsetDateTime", times));
      cases.add(
          new Case(rule + " Instant", times.stream().map(OffsetDateTime::toInstant).toList()));
      cases.add(
          new Case(
              rule + " LocalDateTime",
              times.stream().map(OffsetDateTime::toLocalDateTime).toList()));
      cases.add(
          new Case(
              rule + " LocalDate",
              List.of(LocalDate.EPOCH, LocalDate.now(ZoneId.systemDefault()), LocalDate.MAX)));
    }
    cases.add(new Case("Optional<@NotNull String>", List.of(Optional.empty(), Optional.of(""))));
    cases.add(
        new Case(
            "Map<@NotBlank String, List<@Positive Integer>>",
            List.of(Map.of("a", List.of(1, 0, -1)), Map.of("", List.of(1)))));
    return cases;
  }

  @Test
  @SuppressWarnings("unchecked")
  void agreeWithHibernateValidator() throws ReflectiveOperationException {
    List<Case> cases = cases();
    String records =
        IntStream.range(0, cases.size())
            .mapToObj(
                i -> "@Schema public record R" + i + "(" + cases.get(i).component + " value) {}\n")
            .collect(Collectors.joining());
    Fixture compiled = Fixture.compile(IMPORTS + "public class All {\n" + records + "}");
    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings()).isEmpty();

    HIBERNATE_LOG.setLevel(java.util.logging.Level.OFF);
    List<String> differences = new ArrayList<>();
    int invalid = 0;
    try (jakarta.validation.ValidatorFactory hibernate =
        jakarta.validation.Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(
                new org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator())
            .buildValidatorFactory()) {
      for (int i = 0; i < cases.size(); i++) {
        RecordSchema<Object> schema =
            (RecordSchema<Object>)
                compiled.load("All_R" + i + "Schema").getField("INSTANCE").get(null);
        for (Object value : cases.get(i).values) {
          Object row = compiled.load("All$R" + i).getConstructors()[0].newInstance(value);
          List<String> expected =
              hibernate.getValidator().validate(row).stream()
                  .map(ConstraintsTest::describe)
                  .sorted()
                  .toList();
          List<String> actual =
              schema.validate(row).stream()
                  .map(
                      problem ->
                          problem.field()
                              + " "
                              + problem
                                  .code()
                                  .replace("missing-value", "not-null")
                                  .replace("-", ""))
                  .distinct()
                  .sorted()
                  .toList();
          invalid += expected.isEmpty() ? 0 : 1;
          if (!actual.equals(expected.stream().distinct().toList())) {
            differences.add(
                cases.get(i).component + " = " + value + ": " + actual + ", not " + expected);
          }
        }
      }
    }
    assertThat(differences).isEmpty();
    assertThat(invalid).isGreaterThan(500);
  }

  private static String describe(jakarta.validation.ConstraintViolation<?> violation) {
    String path = violation.getPropertyPath().toString().replaceAll("\\.<[^>]*>|<K>", "");
    return path
        + " "
        + violation
            .getConstraintDescriptor()
            .getAnnotation()
            .annotationType()
            .getSimpleName()
            .toLowerCase(Locale.ROOT);
  }

  @Test
  void aConstraintThatCannotWorkIsAnError() {
    Fixture compiled =
        Fixture.compile(
            IMPORTS
                + """
        @Schema record Wrong(
            @Size(max = 3) int age,
            @Past String born,
            List<@Email Integer> codes,
            @Pattern(regexp = "[a") String name,
            @DecimalMin("low") double price,
            @Size(min = 3, max = 1) String city) {
          @AssertTrue private boolean isFine() { return true; }
        }
        """);

    assertThat(compiled.errors())
        .containsExactly(
            "[bad-constraint] @Size on `age` needs text, a collection, a map or an array, not int",
            "[bad-constraint] @Past on `born` needs a date or a time, not String",
            "[bad-constraint] @Email on `codes` needs a String, not int",
            "[bad-constraint] @Pattern on `name` has a bad regex: unclosed character class",
            "[bad-constraint] @DecimalMin on `price` needs a number, not \"low\"",
            "[bad-constraint] @Size on `city` has a `min` above its `max`",
            "[bad-constraint] generated code cannot call `isFine()` to check it\n  make it public, with no `throws`");
    assertThat(compiled.errorLines()).containsExactly(3L, 4L, 5L, 6L, 7L, 8L, 9L);
  }

  @Test
  void anUnknownConstraintIsAWarning() {
    Fixture compiled =
        Fixture.compile(
            IMPORTS
                + "@Schema record Card(@org.hibernate.validator.constraints.CreditCardNumber String number) {}");

    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings())
        .singleElement()
        .asString()
        .startsWith(
            "[unknown-constraint] Tenon does not check @org.hibernate.validator.constraints.CreditCardNumber on `number`");
  }

  private static final String INHERITED_AND_GROUPED =
      """
      import jakarta.validation.GroupSequence;
      public class All {
        interface Named { @Size(min = 2, message = "needs \\\\{min\\\\} = {min}, \\\\$ and \\\\\\\\") String getName(); }
        interface Fine<T> extends Named {
          T n();
          @AssertTrue(message = "odd") default boolean isOk() { return n().hashCode() % 2 == 0; }
          @Max(value = 50, message = "large") int getTwice();
        }
        @Schema public record Inherits(String name, Integer n) implements Fine<Integer> {
          public String getName() { return name; }
          @Min(value = 4, message = "small") public int getTwice() { return 2 * n; }
        }
        interface Early {}
        interface Late {}
        interface Later extends Late {}
        interface Unlisted {}
        @GroupSequence({Early.class, InTurn.class, Later.class})
        @Schema public record InTurn(
            @Size(min = 1, groups = Early.class, message = "empty") @Size(min = 2, message = "short") String name,
            @Min(value = 2, groups = Late.class, message = "small") @Null(groups = Unlisted.class) Integer n) {
          @AssertTrue(groups = {Early.class, Late.class}, message = "large") public boolean isModest() { return n < 20; }
        }
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"Inherits", "InTurn"})
  @SuppressWarnings("unchecked")
  void interfacesSequencesAndEscapesAgreeWithHibernateValidator(String record)
      throws ReflectiveOperationException {
    Fixture compiled = Fixture.compile(IMPORTS + INHERITED_AND_GROUPED);
    assertThat(compiled.diagnostics()).isEmpty();
    RecordSchema<Object> schema =
        (RecordSchema<Object>)
            compiled.load("All_" + record + "Schema").getField("INSTANCE").get(null);
    Set<String> seen = new TreeSet<>();

    try (var hibernate =
        jakarta.validation.Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(
                new org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator())
            .buildValidatorFactory()) {
      for (String name : List.of("", "a", "ab")) {
        for (int n : List.of(0, 1, 2, 3, 30)) {
          Object value = compiled.load("All$" + record).getConstructors()[0].newInstance(name, n);
          List<String> expected =
              hibernate.getValidator().validate(value).stream()
                  .map(each -> each.getPropertyPath() + " " + each.getMessage())
                  .toList();
          assertThat(schema.validate(value))
              .as("%s", value)
              .map(each -> each.field() + " " + each.message())
              .containsExactlyInAnyOrderElementsOf(expected);
          seen.addAll(expected);
        }
      }
    }
    assertThat(seen).hasSize(4);
  }

  @Test
  void anInterfacesAccessorConstrainsItsComponent() throws ReflectiveOperationException {
    Fixture compiled =
        Fixture.compile(
            IMPORTS
                + """
                public class All {
                  interface Priced { @Positive int price(); @Size(max = 1) int count(); }
                  @Schema @SuppressWarnings("tenon:unknown-constraint") public record Item(int price, int count) implements Priced {}
                }
                """);
    @SuppressWarnings("unchecked")
    RecordSchema<Object> schema =
        (RecordSchema<Object>) compiled.load("All_ItemSchema").getField("INSTANCE").get(null);

    assertThat(compiled.diagnostics()).isEmpty();
    assertThat(schema.validate(compiled.load("All$Item").getConstructors()[0].newInstance(0, 5)))
        .extracting(Problem::code, Problem::field)
        .containsExactly(tuple("positive", "price"));
  }

  @Test
  void whatCannotBeFollowedIsAWarning() {
    Fixture compiled =
        Fixture.compile(
            IMPORTS
                + """
                public class All {
                  interface Counted { @Size(max = 1) int count(); }
                  @Schema record Item(int count) implements Counted {}
                  @jakarta.validation.GroupSequence({Bean.class, Counted.class}) public static class Bean { public int count; }
                  @Transforms interface Items { Item item(Bean bean); }
                }
                """);

    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.warnings())
        .hasSize(2)
        .anyMatch(
            warning -> warning.contains("a constraint is not checked: @Size on `count` needs text"))
        .anyMatch(warning -> warning.contains("Tenon does not follow @GroupSequence on Bean"));
  }
}
