package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.NearMiss;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The words that start a clause or a call in SQL, data frames and streams, and the step for each.
 */
final class ForeignSteps {
  /**
   * The step that does a word's work.
   *
   * @param advice null where its keyword can simply take the word's place
   */
  record Equivalent(String keyword, @Nullable String advice) {}

  private static final Map<String, Equivalent> BY_WORD = new HashMap<>();

  static {
    same("select retain project", "keep");
    same("where having qualify query", "filter");
    same("order orderby sortby sorted", "sort");
    same("limit head", "take");
    same("skip offset", "drop");
    same("mutate assign withcolumn", "add");
    same("update", "set");
    same("delete", "remove");
    same("summarize summarise agg", "aggregate");
    same("melt", "unpivot");
    same("inner", "join");
    same("concat append unionall", "union");
    same("flatmap", "explode");
    other(
        "except minus",
        "anti",
        "for the rows that another collection lacks, write `anti join other on KEYS`; add `distinct` to drop repeated rows, as SQL does");
    other(
        "intersect",
        "semi",
        "for the rows that another collection has too, write `semi join other on KEYS`; add `distinct` to drop repeated rows, as SQL does");
    other(
        "outer",
        "full",
        "write `full join`, or `left join` to keep only this side's unmatched rows");
    other(
        "asof mergeasof",
        "bring",
        "for the nearest row, write `bring FIELDS from other on KEYS asof a >= b`, where `a` is this side's field and `b` the other's; `on KEYS` may be left out");
    other(
        "with",
        "let",
        "name a branch with `let name = { STEPS }` for a later `join`, `bring` or `union`; steps that simply come first need no name");
    other(
        "groupby groupingby",
        "aggregate",
        "for totals, write `aggregate by key { total = sum(x) }`; for a list of each key's rows, `group by key as rows`");
    other(
        "valuecounts",
        "aggregate",
        "write `aggregate by key { n = count() }`, and for the commonest first, `sort by n desc`");
    other("count", "aggregate", "write `aggregate { n = count() }`");
    other(
        "resample",
        "aggregate",
        "write `aggregate by month = truncate(day, \"month\") { total = sum(x) }`");
    other("pivottable crosstab", "pivot", "write `pivot column in [VALUES] using sum(x) by key`");
    other("sortvalues arrange", "sort", "write `sort by a`, or `sort by a desc, b`");
    other(
        "dropduplicates",
        "deduplicate",
        "write `deduplicate by FIELDS keep first`, or `distinct` to compare whole rows");
    other("dropna", "filter", "to drop the rows that lack a value, write `filter x != null`");
    other("fillna", "set", "write `set x = it ?? default`");
    other("ffill", "window", "write `window sort by t { x = last(x) }`");
    other("rolling", "window", "write `window sort by t over 7 rows { average = mean(x) }`");
    other("nlargest", "top", "write `top N by x desc`");
    other("nsmallest", "top", "write `top N by x`");
    other("map", "add", "to make a field write `add f = EXPR`, and to change one `set f = EXPR`");
    other("findfirst findany first", "take", "write `take 1`");
  }

  private ForeignSteps() {}

  static @Nullable Equivalent of(String word) {
    return BY_WORD.get(NearMiss.plain(word));
  }

  private static void same(String words, String keyword) {
    other(words, keyword, null);
  }

  private static void other(String words, String keyword, @Nullable String advice) {
    for (String word : words.split(" ", -1)) {
      BY_WORD.put(word, new Equivalent(keyword, advice));
    }
  }
}
