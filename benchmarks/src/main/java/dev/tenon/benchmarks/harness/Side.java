package dev.tenon.benchmarks.harness;

/**
 * One way of doing a workload.
 *
 * @param label what the report calls it
 * @param method its method in the workload's JMH class
 */
public record Side(String label, String method) {}
