package dev.tenon.benchmarks.harness;

/**
 * One way of doing a workload.
 *
 * @param label what the report calls it
 * @param key what the command calls it
 * @param slow whether it runs in fewer rounds, to save time
 */
public record Side(String label, String key, boolean slow) {
  public static final Side TENON = new Side("Tenon", "tenon", false);
}
