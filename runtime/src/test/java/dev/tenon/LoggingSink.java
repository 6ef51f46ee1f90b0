package dev.tenon;

import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A sink that logs the calls it gets, and can be made to fail at one of them. */
final class LoggingSink implements Sink<Long> {
  final List<Long> committed = new ArrayList<>();
  private final String name;
  private final List<String> log;
  private final Map<String, Exception> failures = new HashMap<>();

  LoggingSink(String name, List<String> log) {
    this.name = name;
    this.log = log;
  }

  LoggingSink failingAt(String call, Exception failure) {
    failures.put(call, failure);
    return this;
  }

  private void called(String call) {
    if (!call.equals("write")) {
      log.add(name + "." + call);
    }
    if (failures.containsKey(call)) {
      Probe.<RuntimeException>throwUndeclared(failures.get(call));
    }
  }

  @Override
  public Write<Long> begin() {
    called("begin");
    List<Long> staged = new ArrayList<>();
    return new Write<>() {
      @Override
      public Writer<Long> writer(int part) {
        called("writer");
        return new Writer<>() {
          @Override
          public void write(Long row) {
            called("write");
            staged.add(row);
          }

          @Override
          public void close() {
            called("close");
          }
        };
      }

      @Override
      public void commit() {
        called("commit");
        committed.addAll(staged);
      }

      @Override
      public void abort() {
        called("abort");
      }
    };
  }
}
