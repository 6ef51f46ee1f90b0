package dev.tenon.processor.model;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The table of steps: each one's form, title, help and traits. Its name is the step's first word.
 */
@SuppressWarnings("ImmutableEnumChecker") // The set of traits cannot be changed.
public enum StepKind {
  RENAME(
      "rename a -> b, name.first -> given",
      "Rename",
      "Gives fields new names.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED),
  REMOVE(
      "remove FIELDS",
      "Remove fields",
      "Drops these fields.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.SELECTS_FIELDS),
  KEEP(
      "keep FIELDS",
      "Keep fields",
      "Drops all other fields.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED),
  ADD(
      "add f = EXPR, ...",
      "Add a field",
      "Computes new fields.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED),
  SET(
      "set FIELDS = EXPR",
      "Change a field",
      "Gives fields new values.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.SELECTS_FIELDS,
      Trait.REASSIGNS),
  FUSE(
      "fuse f = EXPR",
      "Combine fields",
      "Computes a new field, and drops those that went into it.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.REPLACES_FIELDS),
  MERGE(
      "merge [deep] $patch [FIELDS]",
      "Merge",
      "Overwrites fields with those of another record.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS),
  IGNORE(
      "ignore a, b.c, or ignore *",
      "Leave alone",
      "Gives these properties of the result no value.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS),
  MATCH(
      "match it { \"A\" -> \"B\", else -> it }",
      "Change the value",
      "Gives the constant that stands for this one.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED),
  NEST(
      "nest FIELDS under p",
      "Nest fields",
      "Puts fields together under one name.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.SELECTS_FIELDS),
  UNNEST("unnest p", "Unnest", "Takes fields out from under their name.", Trait.ROW_BY_ROW),
  RENEST(
      "renest prefix, or renest FIELDS by \"_\"",
      "Nest by prefix",
      "Puts fields together by the start of their names.",
      Trait.ROW_BY_ROW),
  FLATTEN(
      "flatten p",
      "Flatten",
      "Takes fields out from under their name, which becomes a prefix.",
      Trait.ROW_BY_ROW),
  WITHIN(
      "within p { STEPS }",
      "Work inside a field",
      "Runs these steps on what each row holds in that field.",
      Trait.ROW_BY_ROW,
      Trait.CHANGES_FIELDS,
      Trait.TOUCHES_ONLY_NAMED),
  REQUIRE(
      "require FIELDS",
      "Require",
      "A row without a value here is bad.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.SELECTS_FIELDS),
  CHECK(
      "check EXPR else \"message\", or check EXPR warn \"message\"",
      "Check",
      "A row that fails this is bad, or gets a warning.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  APPLY(
      "apply method, or apply Descriptor.method(ARGUMENTS)",
      "Apply a method",
      "Runs another method on the rows."),
  INCLUDE(
      "include method, or include Descriptor.method(ARGUMENTS)",
      "Include steps",
      "Runs another method's steps here, and keeps the fields that they do not touch."),
  EXPECT(
      "expect a: int, b: String?",
      "Expect types",
      "Stops the build unless these fields have these types.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.NOT_DRAWN),
  SHOW(
      "show",
      "Show the fields",
      "Prints the fields at this point, while compiling.",
      Trait.ROW_BY_ROW,
      Trait.TOUCHES_ONLY_NAMED,
      Trait.NOT_DRAWN),
  FILTER(
      "filter EXPR",
      "Filter rows",
      "Keeps the rows for which this holds.",
      Trait.TOUCHES_ONLY_NAMED),
  SORT(
      "sort by a desc, b",
      "Sort",
      "Puts the rows in order.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS,
      Trait.KEEPS_EVERY_ROW),
  TAKE(
      "take N",
      "Take the first rows",
      "Keeps only so many rows.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  DROP(
      "drop N",
      "Skip the first rows",
      "Leaves out so many rows.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  INDEX(
      "index as n",
      "Number the rows",
      "Gives each row its place, from 0.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_EVERY_ROW),
  SAMPLE(
      "sample 0.1 seed 7",
      "Sample",
      "Keeps a share of the rows.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  DISTINCT(
      "distinct",
      "Remove repeats",
      "Keeps the first of rows that are alike.",
      Trait.TOUCHES_ONLY_NAMED),
  UNIQUE(
      "unique by FIELDS",
      "Require unique",
      "A row that repeats these values is bad.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  EXPLODE(
      "explode [outer] p",
      "Split a list",
      "Makes a row of each element of the list, or of each entry of the map.",
      Trait.TOUCHES_ONLY_NAMED),
  UNION("union other", "Append", "Adds the other rows after these.", Trait.ALIGNS_BY_PATH),
  GROUP(
      "group by FIELDS as p",
      "Group",
      "Makes one row of the rows that share these values, with the rest as a list."),
  AGGREGATE(
      "aggregate [by FIELDS] { total = sum(x), n = count() }",
      "Summarise",
      "Makes one row of totals, for each group or for all rows.",
      Trait.REPLACES_FIELDS,
      Trait.RESTS_ON_KEYS),
  DEDUPLICATE(
      "deduplicate by FIELDS keep first|last|min(EXPR)|max(EXPR) [on conflict [in FIELDS] warn|fail]",
      "Keep one row for each key",
      "Keeps one of the rows that share these values.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  TOP(
      "top N by a desc [per FIELDS]",
      "Keep the top rows",
      "Keeps the leading rows, of each group or of all.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_THE_FIELDS),
  WINDOW(
      "window [by FIELDS] [sort by t] [over 3 rows | over 7 days] { r = rank() }",
      "Compare rows",
      "Adds fields that look at other rows, such as ranks and running totals.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.KEEPS_EVERY_ROW,
      Trait.RESTS_ON_KEYS),
  PIVOT(
      "pivot f [in [\"A\", \"B\" -> b]] using sum(x) [else 0] [by FIELDS]",
      "Pivot",
      "Makes a field of each value.",
      Trait.REPLACES_FIELDS),
  UNPIVOT(
      "unpivot FIELDS into name, value",
      "Unpivot",
      "Makes a row of each of these fields.",
      Trait.REPLACES_FIELDS),
  BRING(
      "bring a -> b, c from other on key == otherKey [asof at >= time]",
      "Look up",
      "Fetches fields from the matching row of other rows, if there is one.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.COPIES_FROM_OTHER),
  JOIN(
      "join other [as p] on a == b, c [where EXPR]",
      "Join",
      "Pairs each row with every matching row of the other side."),
  LEFT(
      "left join other [as p] on a == b, c [where EXPR]",
      "Left join",
      "Pairs matching rows, and keeps this side's rows that match nothing."),
  RIGHT(
      "right join other [as p] on a == b, c [where EXPR]",
      "Right join",
      "Pairs matching rows, and keeps the other side's rows that match nothing."),
  FULL(
      "full join other [as p] on a == b, c [where EXPR]",
      "Full join",
      "Pairs matching rows, and keeps the rows of both sides that match nothing."),
  SEMI(
      "semi join other [as p] on a == b, c [where EXPR]",
      "Keep rows with a match",
      "Keeps the rows that have a match on the other side."),
  ANTI(
      "anti join other [as p] on a == b, c [where EXPR]",
      "Keep rows with no match",
      "Keeps the rows that have no match on the other side."),
  CROSS(
      "cross join other [as p]", "Cross join", "Pairs each row with every row of the other side."),
  COGROUP(
      "cogroup other on a == b",
      "Group both sides",
      "Makes one row for each key, with the rows of each side as a list."),
  LET(
      "let name = { STEPS }",
      "Name a result",
      "Runs these steps aside, and names what they give.",
      Trait.TOUCHES_ONLY_NAMED,
      Trait.NOT_DRAWN),
  FROM(
      "from other",
      "Start from other rows",
      "Goes on with the rows of another parameter or of a let.",
      Trait.NOT_DRAWN);

  /** What other stages need to know of a step, without checking it. */
  public enum Trait {
    /** Each row gives exactly one, and by itself. */
    ROW_BY_ROW,
    /** It gives a field a value, or takes one away. */
    CHANGES_FIELDS,
    /**
     * It touches only the fields that it names. When any other step fails, nothing is known of the
     * row.
     */
    TOUCHES_ONLY_NAMED,
    /** It changes no field, so the names in it can still be trusted if it fails. */
    KEEPS_THE_FIELDS,
    /** It may choose fields that it does not name, by a star, a type or a pattern. */
    SELECTS_FIELDS,
    /** It does nothing to rows, and has no box on a page. */
    NOT_DRAWN,
    /** It takes rows through operators and loops, yet gives one for each. */
    KEEPS_EVERY_ROW,
    /** A field that it makes is a new one, even at the path of an old one. */
    REPLACES_FIELDS,
    /** A field that it names stays that field, with a new value. */
    REASSIGNS,
    /** The fields that it names are those of its other rows. */
    COPIES_FROM_OTHER,
    /** Each field after it is the one at the same path in each input. */
    ALIGNS_BY_PATH,
    /** A field that it makes from no other, such as a count, rests on its keys. */
    RESTS_ON_KEYS
  }

  private static final Map<String, StepKind> BY_KEYWORD =
      Arrays.stream(values())
          .collect(Collectors.toUnmodifiableMap(StepKind::keyword, kind -> kind));

  private final String usage;
  private final String title;
  private final String help;
  private final Set<Trait> traits;

  StepKind(String usage, String title, String help, Trait... traits) {
    this.usage = usage;
    this.title = title;
    this.help = help;
    this.traits = Set.of(traits);
  }

  /** The step that starts with a word, if any does. */
  public static @Nullable StepKind of(String keyword) {
    return BY_KEYWORD.get(keyword);
  }

  /** The traits of the step that starts with a word. Any other word has none. */
  public static Set<Trait> traitsOf(String keyword) {
    StepKind kind = of(keyword);
    return kind == null ? Set.of() : kind.traits;
  }

  /** Every step's first word, in the order of this table. */
  public static List<String> keywords() {
    return Arrays.stream(values()).map(StepKind::keyword).toList();
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** How it is written. */
  public String usage() {
    return usage;
  }

  /** What it is called for someone who does not know the language. */
  public String title() {
    return title;
  }

  /** What it does, in one sentence. */
  public String help() {
    return help;
  }
}
